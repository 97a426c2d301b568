import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { outdated } from "../../web/src/rulesets/heroes/print/printed";
import { layoutOf, plannedGame, savedPlan } from "../field/park";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { HOST } from "../support/server";
import { button, loadRules, panel, step } from "./desk";
import { clippedOn, Printout } from "./paper";
import { flawsOf } from "./table";

const printedUrl = `http://${HOST}`;

async function openKit(desk: Page, game: Game): Promise<Page> {
  await expect(desk.getByRole("heading", { level: 1 })).toHaveText(/\w{3} \w/);
  await desk.goto(`/print?game=${game.game}`);
  return desk;
}

test("every code of the kit can be read from the PDF, and leads to its prop", async ({
  server,
  openDesk,
}) => {
  const game = await Game.create(server, { rules: { props: { heroes: 5 }, seconds: { build: 75 } } });
  const ana = await game.join("Ana <b>");
  const details = { wifi_name: 'Park; "north"', wifi_password: "a:b,c\\d", phone: "600 123 456" };
  await game.do({ do: "set_details", meeting_point: "The fountain", ...details });
  const page = await openKit(await openDesk(game), game);
  await button(page, "A4").click();
  expect(await clippedOn(page)).toEqual([]);
  const kit = await Printout.of(page);
  const pageWith = (text: string) =>
    kit.pages.findIndex((each) => each.toLowerCase().includes(text.toLowerCase()));

  expect(kit.paper).toBe("A4");
  expect(kit.pages).toHaveLength(await page.getByRole("article").count());
  expect(kit.codesOn(0, 2)).toEqual([
    'WIFI:T:WPA;S:Park\\; \\"north\\";P:a\\:b\\,c\\\\d;;',
    `${printedUrl}/#j=${game.joinCode}`,
  ]);
  expect(kit.pages[0]).toContain("Turn mobile data off");
  expect(kit.pages[pageWith("Rules card")]).toContain("Building takes 1 min 15 s");
  expect(kit.pages[pageWith("Shopping list")]).toContain("75 Plastic balls: 25 in each of 3 mines");
  expect(kit.pages[pageWith("Shopping list")]).toContain("5 Dice of 20 sides");
  expect(kit.pages[pageWith("Badges")]).toMatch(/Ana <b>.*600 123 456.*Spare/i);

  const { props, badges } = await game.client.call("POST /api/games/{game}/codes", {
    path: { game: game.game },
    body: { badges: 8 },
  });
  const numbered = (kind: string, many: number) =>
    Array.from({ length: many }, (_, at) => `${kind}:${at + 1}`);
  const inOrder = ["city:west", "city:middle", "city:east", ...numbered("mine", 3)];
  inOrder.push(...numbered("star", 5), ...numbered("artifact", 10));
  const signs = pageWith("West City");
  const scanned = [
    ...[0, 1, 2].flatMap((city) => kit.codesOn(signs + city)),
    ...[3, 4].flatMap((mines) => kit.codesOn(signs + mines, 1, 2)),
    ...kit.codesOn(pageWith("Tags for"), 4, 4),
    ...kit.codesOn(pageWith("Badges"), 2, 4),
  ];
  const codes = [...inOrder.map((prop) => props[prop]), ...badges];
  expect(scanned).toEqual(codes.map((code) => `${printedUrl}/#s=${code}`));

  const scan = (code = "") =>
    ana.client.call("POST /api/games/{game}/scan", { path: { game: game.game }, body: { code } });
  expect(await scan(props["mine:3"])).toEqual({ prop: "mine:3" });
  expect(await scan(badges[0])).toEqual({ hero: ana.hero });
});

test("printing fixes the counts and the address, and looking does not", async ({ game, openDesk }) => {
  for (const name of ["Ana", "Bea", "Carlos", "Dani"]) await game.join(name);
  const page = await openKit(await openDesk(game), game);
  await expect(
    page.getByText("Not given yet: the Wi-Fi, your phone number and the meeting point."),
  ).toBeVisible();
  await expect(page.locator(".shopping")).toContainText(/4 Pencils,.*1 Power bank with a cable/);
  expect((await game.desk()).details.printed_url).toBe("");

  await button(page, "Print").click();
  await expect.poll(async () => (await game.desk()).details.printed_url).toBe(printedUrl);
  await expect.poll(async () => (await game.view()).rules.props.heroes).toBe(4);
  await game.join("Eva");
  await page.getByRole("link", { name: "Back to the desk" }).click();
  await loadRules(page, { flee: true, props: { heroes: 30 } });
  expect((await game.view()).props).toEqual({ mines: 2, mine_stock: 20, stars: 4, artifacts: 8 });
});

test("the longest Spanish kit fits on Letter, and parts can be left out", async ({ server, openDesk }) => {
  const rules = { flee: true, table_dice: true, presence: true, loose_resources: true, time_limit: 3600 };
  const name = "Gran batalla de primavera del parque de la Alameda de Osuna 2026";
  const game = await Game.create(server, { name, rules: { ...rules, seconds: { grace: 30 } } });
  await game.join("María de los Ángeles Fernández de Córdoba y Álvarez de Toledo");
  const meeting_point = `${"Junto a la fuente grande, detrás del quiosco de los helados. ".repeat(4)}Puerta norte`;
  await game.do({ do: "set_details", meeting_point, wifi_name: "Heraldo", phone: "+34 600 123 456" });
  const page = await openKit(await openDesk(game, { locale: "es-MX" }), game);

  await page.getByLabel("¿Cuántos jugadores esperas?").fill("4");
  await button(page, "Preparar el kit").click();
  await expect(button(page, "Carta")).toHaveAttribute("aria-pressed", "true");
  expect(await clippedOn(page)).toEqual([]);
  expect(await flawsOf(page)).toEqual([]);

  await page.getByRole("checkbox", { name: "Carteles de ciudades" }).uncheck();
  const kit = await Printout.of(page);
  expect(kit.paper).toBe("letter");
  expect(kit.pages).toHaveLength(await page.getByRole("article").count());
  expect(kit.pages.find((text) => text.includes("Dorsales"))?.match(/Puerta norte/g)).toHaveLength(8);
  expect(kit.pages.join()).not.toContain("Empieza con");
  expect(kit.codesOn(0, 2)).toEqual(["WIFI:T:nopass;S:Heraldo;;", `${printedUrl}/#j=${game.joinCode}`]);
  // The browser's own Print counts too.
  await expect.poll(async () => (await game.desk()).details.printed_url).toBe(printedUrl);
});

test("the kit waits for its maps, and any desk says what to print again", async ({ server, openDesk }) => {
  const first = await plannedGame(server);
  const ana = await first.join("Ana");
  await first.do({ do: "set_details", meeting_point: "The fountain" });
  await first.client.call("PUT /api/server", { body: { url: server.site } });
  const shop = await openDesk(first);
  let deliver = () => {};
  const delivered = new Promise<void>((resolve) => {
    deliver = resolve;
  });
  await shop.route("**/crew.svg*", (route) => delivered.then(() => route.continue()));
  await shop.goto(`/print?game=${first.game}`, { waitUntil: "commit" });
  await expect(shop.getByRole("status")).toContainText("The maps are still on their way");
  await expect(button(shop, "Print")).toBeDisabled();
  await shop.emulateMedia({ media: "print" });
  await expect(shop.getByRole("article")).toHaveCount(0);
  await shop.emulateMedia({ media: null });
  deliver();
  await button(shop, "Print").click();
  expect(await clippedOn(shop)).toEqual([]);
  await expect.poll(async () => (await first.desk()).details.printed_url).toBe(server.site);
  await shop.close();

  // Those who join later take blank badges, which outdates nothing.
  await first.join("Bea");
  await first.do({ do: "set_details", meeting_point: "The gate" });
  const { game: id } = await first.client.call("POST /api/games/{game}/afresh", {
    path: { game: first.game },
  });
  const game = new Game(server, id, first.joinCode);
  const desk = await openDesk(game);
  const notice = panel(desk, "The paper is out of date").getByRole("status");
  await expect(notice).toHaveText(
    "Changed since printing: the meeting point. Print again: the poster and the badges.",
  );
  await step(desk, "Start");
  await expect(panel(desk, "Sound the horn")).toContainText(
    "Out of date on paper: the poster and the badges",
  );
  await button(desk, "I have corrected it by hand").click();
  await expect(notice).toBeHidden();

  await game.do(
    { do: "set_rules", rules: { flee: true }, merge: true },
    { do: "rename", hero: ana.hero, name: "Anna", reason: "Misspelt" },
  );
  const layout = { ...layoutOf(savedPlan), stars: [...savedPlan.stars].reverse() };
  const body = { site: savedPlan.site, layout, seed: savedPlan.seed };
  await game.client.call("PUT /api/games/{game}/field", { path: { game: id }, body });
  await desk.reload();
  await expect(notice).toHaveText(
    "Changed since printing: the house rules, the plan of the field and the players. " +
      "Print again: the rules card, the badges and the crew's map.",
  );
  await desk.goto((await desk.getByRole("link", { name: "Print those" }).getAttribute("href")) ?? "");
  await expect(desk.getByRole("checkbox", { checked: true })).toHaveCount(3);
  await button(desk, "Print").click();
  await expect(button(desk, "Print")).toBeEnabled();
  await game.do({ do: "set_details", wifi_name: "Park" });
  await desk.getByRole("link", { name: "Back to the desk" }).click();
  await expect(notice).toHaveText("Changed since printing: the Wi-Fi. Print again: the poster.");
});

test("a printing of format 1 holds until the badges run out", async ({ game }) => {
  const printed = JSON.parse(readFileSync(new URL("fixtures/printed-1.json", import.meta.url), "utf8"));
  const check = async () =>
    outdated(
      { view: await game.view(), desk: await game.desk(), url: "http://park.test", plan: null },
      printed,
    );
  await game.join("Ana");
  await game.do({ do: "set_details", meeting_point: "The fountain" });
  expect(await check()).toEqual({ parts: [], changed: [] });
  await game.join("Bea");
  expect(await check()).toEqual({ parts: ["badges"], changed: ["players"] });
});
