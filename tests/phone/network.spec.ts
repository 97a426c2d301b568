import type { Page } from "@playwright/test";
import { fillDisk } from "../server/machine";
import type { Game } from "../support/game";
import { expect, park, test } from "./park";
import {
  act,
  button,
  news,
  noSignal,
  outcomes,
  person,
  press,
  region,
  secondsOn,
  sheet,
  tap,
  waiting,
} from "./phone";

const walls = { do: "build", city: "west", building: "walls" } as const;
const countdown = (page: Page) => region(page, "Building Walls").getByRole("timer");

/** How far from the server's the phone's countdown is, at the next moment at which it changes. */
async function countdownErrorMs(page: Page, game: Game): Promise<number> {
  const changedAt = await countdown(page).evaluate(async (timer) => {
    const options = { characterData: true, childList: true, subtree: true };
    await new Promise((changed) => new MutationObserver(changed).observe(timer, options));
    return performance.timeOrigin + performance.now();
  });
  const shownMs = 1000 * (await secondsOn(countdown(page)));
  const askedAt = Date.now();
  const { timers, time_ms } = await game.view();
  return Math.abs(shownMs - ((timers?.[0]?.until_ms ?? 0) - time_ms + askedAt - changedAt));
}

/** A busy machine can spoil one reading, and so the check is repeated; a fault in the page spoils them all. */
async function expectTrueCountdown(page: Page, game: Game) {
  await expect.poll(() => countdownErrorMs(page, game), { intervals: [0] }).toBeLessThan(250);
}

/** Wakes the page, and waits until its fresh socket has delivered. */
async function wake(page: Page) {
  const delivered = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await delivered;
}

test("countdowns keep the server's time over a slow link, whatever the phone's date", async ({
  server,
  wifi,
  openPhone,
}) => {
  const { game, Ana, deedsOf } = await park(server);
  await Ana.do({ do: "take_resource", mine: 1 });
  const page = await openPhone(Ana, wifi.route);
  await page.addInitScript(() => Object.assign(Date, { now: () => 946_684_800_000 + 2 * performance.now() }));
  await page.reload();
  await tap(page, "West City", "Build");
  wifi.delayMs = 400;

  await press(button(page, "Walls"));
  await expect(button(page, "Walls")).toHaveAttribute("aria-busy", "true");
  await expect(sheet(page)).toBeHidden();
  await wake(page);
  await expectTrueCountdown(page, game);
  expect(await deedsOf(Ana)).toEqual(["take_resource", "build"]);
});

test("cut off, the page says so, counts on, keeps acts in the outbox, and never reloads", async ({
  server,
  wifi,
  openPhone,
}) => {
  const { game, Ana, Carlos, equip, deedsOf } = await park(server);
  await equip(Ana, { skills: ["spying"] });
  await Ana.do({ do: "use", skill: "spying", target: Carlos.hero });
  const page = await openPhone(Ana, wifi.route);
  const truce = region(page, "Truce with Carlos");
  await expect(truce).toBeVisible();
  let loads = 0;
  page.on("load", () => loads++);

  wifi.cut();
  await expect(noSignal(page)).toBeVisible();
  await expect(truce).toContainText("unconfirmed: the game may be paused");
  const left = await secondsOn(truce.getByRole("timer"));
  await act(page, "Take a resource", "Mine 1");
  await act(page, "West City", "Pikeman");
  await act(page, person("Dani"), "Spying");
  await expect(waiting(page)).toContainText("Fists up, walk together to the signal.");
  await tap(page, "Referee", "Call the referee");
  await expect(page.getByText("not delivered yet")).toBeVisible();
  await expect.poll(() => secondsOn(truce.getByRole("timer"))).toBeLessThan(left);

  wifi.restore();
  await expect(page.getByText("The referee has your call.")).toBeVisible();
  await expect(outcomes(page)).toHaveText([/^ ?Done: Take a resource/, /^ ?Done: Recruit/]);
  await press(button(region(page, "Draft: Use Spying"), "Discard"));
  await expect(region(page, "Draft")).toHaveCount(0);
  expect(await deedsOf(Ana)).toEqual(["use", "take_resource", "recruit"]);
  expect((await game.desk()).calls).toHaveLength(1);
  expect(loads).toBe(0);
});

test("a half-open link is noticed, and is live again within 2 s of the network", async ({
  server,
  wifi,
  openPhone,
}) => {
  const { Ana } = await park(server);
  const page = await openPhone(Ana, wifi.route);
  await expect(button(page, "West City")).toBeVisible();

  await expect(async () => {
    wifi.goSilent();
    await expect(noSignal(page)).toBeVisible();
    wifi.restore();
    await expect(noSignal(page)).toBeHidden({ timeout: 2000 });
  }).toPass({ timeout: 60_000 });
});

test("a tap that is held up expires, and one whose ack is lost counts once", async ({
  server,
  wifi,
  openPhone,
}) => {
  const { game, Ana, Bea, equip, deedsOf } = await park(server);
  await equip(Bea, { skills: ["spying"] });
  const [ana, bea] = await Promise.all([openPhone(Ana, wifi.route), openPhone(Bea, wifi.route)]);
  await Promise.all([tap(ana, "Take a resource"), tap(bea, person("Dani"))]);

  wifi.dropsAnswers = true;
  await tap(ana, "Mine 1");
  await expect.poll(() => deedsOf(Ana)).toEqual(["take_resource"]);
  wifi.hold();
  await tap(bea, "Spying");
  const gameTime = async () => (await game.view()).time_ms;
  const expiry = (await gameTime()) + 5500;
  for (const page of [ana, bea]) await expect(waiting(page)).toBeVisible();
  await expect.poll(gameTime).toBeGreaterThan(expiry);
  wifi.restore();

  await expect(outcomes(ana)).toHaveText(["Done: Take a resource from mine 1"]);
  await expect(waiting(ana)).toBeHidden();
  await expect(button(bea, "Confirm")).toBeEnabled();
  expect((await game.desk()).refusals.map(({ code }) => code)).toContain("expired");
  expect([await deedsOf(Ana), await deedsOf(Bea)]).toEqual([["take_resource"], []]);
  await act(bea, "Confirm");
  await expect(outcomes(bea)).toHaveText(["Done: Use Spying on Dani"]);
  expect(await deedsOf(Bea)).toEqual(["use"]);
});

test("where the socket hangs, the game goes on over HTTP", async ({ server, wifi, openPhone }) => {
  const { game, Ana } = await park(server);
  wifi.hangsSockets = true;
  const page = await openPhone(Ana, wifi.route);
  await act(page, "Take a resource", "Mine 1");
  await Ana.do(walls);
  await expectTrueCountdown(page, game);
  await expect(noSignal(page)).toBeHidden();
});

test("a page that slept loses no work, wakes on a fresh socket, and tells what happened", async ({
  server,
  wifi,
  openPhone,
}) => {
  const { game, Ana, Carlos, equip, heroOf } = await park(server, { seconds: { build: 0.3 } });
  await equip(Ana, { resources: { raw: 1 }, artifacts: 1 });
  await equip(Carlos, { skills: ["theft"] });
  const page = await openPhone(Ana, wifi.route);
  await expect(button(page, "West City")).toBeVisible();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setFocusEmulationEnabled", { enabled: false });
  await browser.send("Page.setWebLifecycleState", { state: "frozen" });
  wifi.goSilent();

  await Ana.do(walls);
  await Carlos.do({ do: "use", skill: "theft", target: Ana.hero });
  await expect.poll(async () => (await heroOf(Ana))?.work).toBeNull();
  expect((await game.view()).cities.west.buildings?.walls).toBe(1);
  wifi.restore();
  const freshSocket = page.waitForEvent("websocket");
  await browser.send("Page.setWebLifecycleState", { state: "active" });
  await browser.send("Emulation.setFocusEmulationEnabled", { enabled: true });
  await freshSocket;

  await expect(news(page)).toContainText("While you were not looking");
  await expect(news(page)).toContainText("Carlos steals an artifact from Ana.");
  await expect(news(page)).toContainText("Ana finishes Walls 1 in West City.");
});

test("a tap that the server cannot save is told so, and not shown as done", async ({ server, openPhone }) => {
  const { Ana, heroOf } = await park(server);
  const page = await openPhone(Ana);
  await tap(page, "Take a resource");
  fillDisk(server);
  await tap(page, "Mine 1");
  await expect(waiting(page)).toContainText("The server could not save it. This phone keeps trying.");
  await expect(page.locator(".holdings")).toContainText("unconfirmed");
  await expect(outcomes(page)).toHaveCount(0);
  expect((await heroOf(Ana))?.resources?.raw).toBe(0);
});

test("a server that stops says so, and one that is killed comes back with the time that was left", async ({
  server,
  openPhone,
}) => {
  const { game, Ana } = await park(server, { seconds: { build: 90 } });
  const page = await openPhone(Ana);
  await expect(button(page, "West City")).toBeVisible();
  await Ana.do({ do: "take_resource", mine: 1 }, walls);
  await server.restart();
  await expect(page.getByText("Paused.")).toBeVisible();
  const { timers, time_ms } = await game.view();
  expect(await secondsOn(countdown(page))).toBe(Math.ceil(((timers?.[0]?.until_ms ?? 0) - time_ms) / 1000));
  expect(await secondsOn(countdown(page))).toBeGreaterThan(80);

  await wake(page);
  await server.kill("SIGTERM");
  await expect(page.getByText("The server has been stopped.")).toBeVisible();
});
