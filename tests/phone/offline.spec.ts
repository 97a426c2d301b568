// These cut the connection itself, since Playwright's `route` turns the browser's cache off.

import { createHash } from "node:crypto";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { layoutOf, savedPlan } from "../field/park";
import { runningQuest } from "../quest/table";
import { shiftDate } from "../support/time";
import { expect, park, test } from "./park";
import { button, goTo, heading, noSignal, region, secondsOn, sheet, tap } from "./phone";

const title = (page: Page) => page.getByRole("heading", { level: 1 });
const storedKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage).join(" "));
const kept = (page: Page, address = "/") =>
  expect.poll(() => storedKeys(page)).toMatch(new RegExp(`renewed\\.${address}( |$)`));

/** As the camera does. The phone's date may have been changed since. */
async function newTab(beside: Page, address: string, laterMs = 0): Promise<Page> {
  const tab = await beside.context().newPage();
  await beside.close();
  await shiftDate(tab, laterMs);
  await tab.goto(address);
  return tab;
}

/** A copy of the built pages, as a later release would have them. */
function upgradedPages(folder: string): string {
  cpSync(new URL("../../web/dist", import.meta.url), folder, { recursive: true });
  const script = `${folder}/assets/phone.js`;
  appendFileSync(script, "// later");
  const version = createHash("sha256").update(readFileSync(script)).digest("hex").slice(0, 16);
  const html = readFileSync(`${folder}/phone.html`, "utf8")
    .replace(/(?<=name="version" content=")\w+/, "newer")
    .replace(/(?<=phone\.js\?v=)\w+/, version);
  writeFileSync(`${folder}/phone.html`, html);
  return folder;
}

function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("out of reach a new tab or a scan shows the heroes as last known, until signing out", async ({
  server,
  wifi,
  openDevice,
}) => {
  const { game, Ana, Bea, equip } = await park(server, { seconds: { build: 600 } });
  const path = { game: game.game };
  const plan = { site: savedPlan.site, layout: layoutOf(savedPlan), seed: savedPlan.seed };
  await game.client.call("PUT /api/games/{game}/field", { path, body: plan });
  await game.do({ do: "lend", hero: Bea.hero, to: Ana.hero });
  await equip(Ana, { resources: { raw: 1, traded: 0 } });
  await Ana.do({ do: "build", city: "west", building: "hall" });
  const { props } = await game.client.call("POST /api/games/{game}/codes", { path, body: { badges: 4 } });

  // It comes by codes of the older kind, and never loads `/` as a page.
  let page = await openDevice({ ...wifi.route, hasTouch: true, viewport: { width: 360, height: 640 } });
  await page.goto(`/r/${(await game.desk()).seats[Ana.hero]?.recovery_code}`);
  await tap(page, "Play on this phone");
  await expect(button(page, /Bea/)).toBeVisible();
  await page.goto(`/s/${props["mine:1"]}`);
  await expect(button(sheet(page), "Take it")).toBeVisible();
  await kept(page);
  await expect.poll(() => storedKeys(page)).toContain("map.");
  wifi.cut();

  page = await newTab(page, "/", 180_000);
  await expect(title(page)).toHaveText("Ana");
  await expect(noSignal(page)).toBeVisible();
  await expect(page.getByText("Last updated 3 min ago.")).toBeVisible();
  const left = await secondsOn(region(page, /Building/).getByRole("timer"));
  expect(left).toBeLessThanOrEqual(420);
  expect(left).toBeGreaterThan(300);
  await expect(region(page, /Building/)).toContainText(/Look again in \d min.*, at \d/);
  expect(await page.evaluate(async () => (await document.fonts.load("700 1em Cinzel")).length)).toBe(1);
  await tap(page, "Map of the field");
  await expect(sheet(page).locator("svg").last()).toBeVisible();
  await tap(page, "Close");
  await goTo(page, "Rules");
  await expect(page.getByRole("searchbox")).toBeVisible();
  await tap(page, /Bea/);
  await expect(title(page)).toHaveText("Bea");

  // In the open tab only the fragment changes. A code that the phone has never looked up has to be named.
  await page.goto(`/#s=${props["mine:1"]}`);
  await expect(heading(page, "Take a resource from mine 1")).toBeVisible();
  await page.goto(`/#s=${props["mine:2"]}`);
  await tap(page, "Mine 2");
  await expect(heading(page, "Take a resource from mine 2")).toBeVisible();
  expect(new URL(page.url()).hash).toBe("");

  wifi.goSilent();
  page = await newTab(page, `/#s=${props["mine:1"]}`, 400 * 86_400_000);
  await expect(heading(page, "Take a resource from mine 1")).toBeVisible();
  await expect(page.getByText("this phone's date has changed")).toBeAttached();
  wifi.cut();
  await expect(noSignal(page)).toBeAttached();
  wifi.restore();
  await expect(noSignal(page)).toHaveCount(0);
  await tap(page, "Take it");
  await expect.poll(async () => (await Bea.view()).heroes[Bea.hero]?.resources?.raw).toBe(1);

  await game.do({ do: "sign_out", hero: Ana.hero, reason: "A lost phone" });
  await expect(button(page, "Join the game")).toBeVisible();
  expect(await storedKeys(page)).not.toMatch(/view\.|identity\.|map\.|codes\./);
});

test("a last view that was stored in format 1 still opens", async ({ wifi, openPhone }) => {
  const first = await openPhone(undefined, wifi.route);
  await kept(first);
  wifi.cut();
  const stored = readFileSync(new URL("fixtures/last-view-v1.json", import.meta.url), "utf8");
  await first.evaluate((text) => {
    for (const [key, value] of Object.entries(JSON.parse(text)))
      localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  const page = await newTab(first, "/");
  await expect(title(page)).toHaveText("Ana");
  await expect(region(page, /Building/)).toBeVisible();
  await expect(button(page, "Map of the field")).toBeVisible();
  await page.goto("/#s=A4KTAN");
  await expect(heading(page, "Take a resource from mine 1")).toBeVisible();
});

test("the quest opens out of reach too, from the poster's code", async ({ server, wifi, openPhone }) => {
  const { game, ana } = await runningQuest(server);
  const first = await openPhone(ana, wifi.route);
  await expect(title(first)).toContainText("Ana");
  await kept(first, "/quest");
  wifi.cut();
  const page = await newTab(first, `/#j=${game.joinCode}`);
  await expect(noSignal(page)).toBeVisible();
  await expect(title(page)).toContainText("Ana");
});

test("with a service worker, a reload out of reach works as well", async ({ server, wifi, openPhone }) => {
  const { Ana } = await park(server);
  const plain = await openPhone(Ana, wifi.route);
  expect(await plain.evaluate(() => "serviceWorker" in navigator)).toBe(false);

  // Browsers treat 127.0.0.1 as they treat HTTPS.
  const url = wifi.route.baseURL.replace("heraldo.test", "127.0.0.1");
  const page = await plain.context().newPage();
  await plain.close();
  await page.context().addCookies([{ name: "heraldo_hero", value: Ana.client.token ?? "", url }]);
  await page.goto(url);
  const ready = async () => Boolean(navigator.serviceWorker.controller && (await caches.match("/")));
  await expect.poll(() => page.evaluate(ready)).toBe(true);
  wifi.cut();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await expect(title(page)).toHaveText("Ana");
  await page.goto(`${url}/s/ACDEFH`);
  await expect(heading(page, "What is the code on?")).toBeVisible();
});

test("a page older than the server offers the new one, and files of two versions never mix", async ({
  server,
  wifi,
  openPhone,
}, info) => {
  const { Ana } = await park(server);
  const html = await (await fetch(server.url)).text();
  const files = html.match(/\/assets\/[^"]+/g) ?? [];
  const caching = async (path: string) => (await fetch(server.url + path)).headers.get("cache-control");
  for (const path of ["/", "/quest"]) expect(await caching(path)).toBe("max-age=172800");
  for (const path of files) expect(await caching(path), path).toContain("immutable");
  for (const path of ["/referee", "/screen", "/print", "/?game=a&as=b", "/r/ACDE"]) {
    expect(await caching(path)).toBe("no-cache");
  }
  expect((await fetch(`${server.url}/assets/phone.js?v=0123456789abcdef`)).status).toBe(404);

  const page = await openPhone(Ana, wifi.route);
  await kept(page);
  const version = page.locator("meta[name=version]");
  const old = (await version.getAttribute("content")) ?? "";
  const pages = upgradedPages(info.outputPath("pages"));
  await server.restart({ pages });

  await expect(page.getByText("This page has a new version.")).toBeVisible();
  await expect(version).toHaveAttribute("content", old);
  // The cache has the new page by now, and all that it needs.
  wifi.cut();
  const tab = await page.context().newPage();
  await tab.goto("/");
  await expect(title(tab)).toHaveText("Ana");
  await expect(tab.locator("meta[name=version]")).toHaveAttribute("content", "newer");
  await tab.close();
  wifi.restore();
  await tap(page, "Update");
  await expect(version).toHaveAttribute("content", "newer");
  await expect(title(page)).toHaveText("Ana");
  await expect(page.getByText("This page has a new version.")).toBeHidden();
});

test("a phone wakes to what needs doing, and the desk tells a pocket from a lost signal", async ({
  server,
  wifi,
  openPhone,
  openDesk,
}) => {
  const { game, Ana, Bea, Carlos, equip } = await park(server);
  const seat = async ({ hero }: { hero: string }) => (await game.desk()).seats[hero];
  await openPhone(Ana, wifi.route);
  await expect.poll(() => seat(Ana)).toMatchObject({ put_away: false });
  wifi.goSilent();

  const bea = await openPhone(Bea);
  await expect(title(bea)).toHaveText("Bea");
  await equip(Carlos, { army: [50, 0, 0, 0, 0] });
  await Carlos.do({ do: "attack", target: Bea.hero });
  await expect(heading(bea, "Defeat")).toBeVisible();
  await goTo(bea, "Rules");
  await setHidden(bea, true);
  await setHidden(bea, false);
  await expect(bea.getByText("Look again when you reach the city.")).toBeVisible();
  await setHidden(bea, true);
  await expect.poll(() => seat(Bea)).toMatchObject({ put_away: true });

  await openPhone(Carlos);
  await game.do({ do: "stop_all" });
  const desk = await openDesk(game);
  const row = (name: string) => desk.locator(".roll-call").getByRole("listitem").filter({ hasText: name });
  await expect(row("Carlos")).toContainText("Saw the stop");
  await expect(row("Bea")).toContainText("Cannot have heard · Gone quiet");
  await expect(row("Ana")).toContainText("Cannot have heard · Out of reach");
  await expect(desk.getByText(/Cannot have heard the stop \(3\): Ana, Bea/)).toBeVisible();
  await setHidden(bea, false);
  await expect(row("Bea")).toContainText("Saw the stop");
});
