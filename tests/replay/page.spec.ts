import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import type { HeroesPastBattle, HeroesView, Replay } from "../../web/src/generated/protocol";
import { Clock, csvText } from "../../web/src/shell/replay/export/csv";
import { Recording } from "../../web/src/shell/replay/recording";
import { plannedGame } from "../field/park";
import { flawsOf } from "../referee/table";
import { expect, LAPTOP, PHONE, test } from "../support/fixtures";
import { Game } from "../support/game";
import type { Server } from "../support/server";
import { fixture, imported, logInAsReferee, saved, scratchFile, skirmish, verify } from "./logs";

const park = fixture("heroes-v1.jsonl");

async function openReplay(page: Page, server: Server, log: string, address = ""): Promise<Replay> {
  const game = await imported(server, log);
  await logInAsReferee(page, server);
  await page.goto(`/replay?game=${game}${address}`);
  return server.referee.call("GET /api/games/{game}/replay", { path: { game } });
}

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const turnTo = (page: Page, name: string) =>
  page.getByRole("navigation").getByRole("button", { name }).click();

test("a seek gives the same view from any direction, and at the end the game's own", async ({ server }) => {
  const path = { game: await imported(server, park) };
  const replay = await server.referee.call("GET /api/games/{game}/replay", { path });
  const playing = new Recording(replay);
  expect(replay.keyframes.length).toBeGreaterThan(1);
  for (const viewpoint of [0, 1, 2]) {
    const played = replay.steps.map((_, step) => playing.view(step, viewpoint));
    for (let step = playing.lastStep; step >= 0; step -= 13) {
      expect(new Recording(structuredClone(replay)).view(step, viewpoint)).toEqual(played[step]);
    }
  }
  const { view } = await server.referee.call("GET /api/games/{game}/view", { path });
  const { heroes, cities, mines } = playing.view(playing.lastStep, 0) as HeroesView;
  expect(view).toMatchObject({ heroes, cities, mines });
});

test("a phone opens a moment, steps, plays, and sees only what a side knew", async ({
  openDevice,
  server,
}) => {
  const page = await openDevice(PHONE);
  await openReplay(page, server, park, "#t=5:00");
  const clock = page.locator(".clock b");
  await expect(clock).toHaveText("5:00");
  await expect(page.locator(".hero")).toHaveCount(6);
  await expect(page.locator(".hero", { hasText: "</script>" })).toBeVisible();
  await expect(page.locator(".stocks")).toContainText("Mine 3");
  await expect(page.locator(".marks [data-pin=diamond]")).toHaveCount(1);
  expect(await flawsOf(page)).toEqual([]);

  await press(page, "What Good knew");
  await expect(page.locator("[data-side=evil] .level")).toHaveText(["Level ?", "Level ?", "Level ?"]);
  await expect(page.locator("[data-side=good] .level").first()).toHaveText(/\d/);
  await expect(page.locator(".city[data-side=evil]").first()).toContainText("Behind enemy walls");
  await expect(page.locator(".stocks")).toHaveCount(0);

  await press(page, "One step on");
  await expect(clock).not.toHaveText("5:00");
  const moment = await clock.innerText();
  await press(page, "Link to this moment");
  const link = await page.getByRole("textbox").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(clock).toHaveText(moment);
  await expect(page.getByRole("button", { name: "What Good knew" })).toHaveAttribute("aria-pressed", "true");

  await page.getByLabel("Speed").selectOption("120");
  await page.evaluate(() =>
    location.assign(`#t=${Number(document.querySelector("input")?.max) / 1000 - 60}`),
  );
  await press(page, "Play");
  await expect(page.locator(".latest")).toContainText("The game is over");
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test("the summary, the story and the charts tell the game", async ({ openDevice, server }) => {
  const page = await openDevice(LAPTOP);
  const { battles, series } = await openReplay(page, server, park);
  await expect(page.getByRole("heading", { name: /wins!/ })).toBeVisible();
  await expect(page.locator(".awards")).toContainText("Champion");
  expect(await flawsOf(page)).toEqual([]);

  await turnTo(page, "Story");
  await expect(page.locator(".lines s")).toContainText("Íñigo finds a star.");
  await expect(page.getByText("Voided: Íñigo never touched the star")).toBeVisible();
  await page.getByLabel("Hero").selectOption({ label: "=1+1" });
  await expect(page.locator(".lines li", { hasNotText: "=1+1" })).toHaveText([
    /sides are dealt/,
    /game begins/,
  ]);
  await page.getByLabel("Hero").selectOption("");
  await page.getByLabel("Kind").selectOption("battle");
  expect(await flawsOf(page)).toEqual([]);
  await page.getByRole("button", { name: "See the battle" }).first().click();
  const first = (battles as HeroesPastBattle[]).find(({ account }) => account.city === null);
  const chance = Number((100 * (first?.odds?.attacker ?? Number.NaN)).toFixed(2));
  await expect(page.getByRole("dialog").locator(".odds")).toContainText(`${chance}%`);
  await press(page, "Close");

  await turnTo(page, "Summary");
  await turnTo(page, "Keep");
  await page.goBack();
  await expect(page.getByRole("heading", { name: /wins!/ })).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Kind")).toHaveValue("battle");

  await press(page, "Español");
  await expect(page.locator(".lines")).toContainText("ataca a");
  await turnTo(page, "Gráficas");
  await expect(page.locator(".graph canvas")).toHaveCount(4);
  await page.getByRole("slider").press("End");
  const levels = series.charts.find(({ chart }) => chart === "levels")?.lines.good?.at(-1);
  await expect(page.getByRole("region", { name: "Niveles" })).toContainText(`Bien ${levels}`);
  expect(await flawsOf(page)).toEqual([]);
});

test("the saved page plays from disk, and reads without JavaScript", async ({ openDevice, server }) => {
  const page = await openDevice(LAPTOP);
  await openReplay(page, server, park, "#tab=keep");
  const file = pathToFileURL(await saved(page.getByRole("button", { name: "Save the page" }))).href;
  await server.kill();

  const atThePub = await openDevice({ ...PHONE, offline: true });
  const asked: string[] = [];
  atThePub.on("request", (request) => asked.push(request.url()));
  await atThePub.goto(`${file}#t=300`);
  await expect(atThePub.locator(".hero", { hasText: "</script>" })).toBeVisible();
  await press(atThePub, "Next mark");
  await expect(atThePub.locator(".clock b")).not.toHaveText("5:00");
  await turnTo(atThePub, "Keep");
  await expect(atThePub.getByRole("img", { name: /wins!/ })).toHaveJSProperty("naturalWidth", 1080);
  await press(atThePub, "Español");
  await expect(atThePub.getByRole("img", { name: /¡Gana el/ })).toBeVisible();
  expect(asked.filter((url) => !/^(blob:|data:)/.test(url))).toEqual([file]);

  const preview = await openDevice({ ...PHONE, javaScriptEnabled: false });
  await preview.goto(file);
  await expect(preview.getByRole("heading", { name: /wins!/ })).toBeVisible();
  await expect(preview.getByRole("cell", { name: "</script>" })).toBeVisible();
  await expect(preview.locator("ol")).toContainText("Chances before the roll");
  await expect(preview.locator("ol")).toContainText("Voided: Íñigo never touched the star");
});

test("a spreadsheet keeps text as text, in either dialect", () => {
  const table = [
    ["=1+1", " @x", "007", "1/2", 'Íñigo "el Rojo"; 2, 3', "R2", 12.5, null, new Clock(754_000)],
  ];
  expect(csvText(table, "semicolons")).toBe(
    `\uFEFF"'=1+1";"' @x";"'007";"'1/2";"Íñigo ""el Rojo""; 2, 3";"R2";12,5;;0:12:34\r\n`,
  );
  expect(csvText(table, "commas")).toContain(`"R2",12.5,,0:12:34`);
});

test("the files are saved under the real names, or under others", async ({ openDevice, server }) => {
  const page = await openDevice({ ...PHONE, locale: "es" });
  const { battles } = await openReplay(page, server, park, "#tab=keep");
  const save = async (name: string) => readFileSync(await saved(page.getByRole("button", { name })), "utf8");
  const results = await save("Resultados");
  expect(results).toMatch(/^\uFEFF"Héroe";"Número";"Bando";"Nivel";/);
  expect(results).toContain(`\r\n"'=1+1";4;`);
  expect((await save("Batallas")).trimEnd().split("\r\n")).toHaveLength(battles.length + 1);

  await page.getByText("Cambiar los nombres").click();
  await press(page, "Números para todos");
  expect(await flawsOf(page)).toEqual([]);
  for (const name of ["Resultados", "Batallas", "Guardar la página"]) {
    const text = await save(name);
    expect(text).toContain("Héroe 1");
    expect(text).not.toMatch(/Íñigo|Artagnan/);
    expect(text).not.toContain(JSON.parse(park.slice(0, park.indexOf("\n"))).last_link);
  }
  const log = await save("Guardar el registro");
  expect(log).not.toMatch(/Íñigo|Artagnan|Retiro/);
  expect(verify(log).status).toBe(0);
});

test("replaced names stay replaced, and no saved file has anything typed", async ({ openDevice, server }) => {
  const creatures = { good: ["Marisol's cats", "", "", "", ""] };
  const theme = { creatures: { good: { 2: { name: "Marisol's dogs", icon: "sitting-dog" } } } };
  const game = await Game.create(server, { name: "Marisol's birthday", rules: { creatures, theme } });
  await game.do(
    { do: "set_rules", rules: { creatures: { evil: ["Marisol's rats", "", "", "", ""] } }, merge: true },
    { do: "add_hero", name: "Marisol Vega", group: "The Vegas" },
    { do: "add_hero", name: "Lola Vega", group: "The Vegas" },
  );
  const { Ana } = await skirmish(game);
  const mined = (await game.entries()).find(({ command }) => command?.do === "take_resource");
  await game.do(
    { do: "void", entry: mined?.entry ?? 0, reason: "MARISOL never reached the mine" },
    { do: "rename", hero: Ana.hero, name: "Anabel", reason: "Her mother, Sra. Vega, says so" },
    { do: "sign_out", hero: Ana.hero, reason: "Marisol had her phone" },
    { do: "announce", text: "Marisol, come to the desk" },
    { do: "end" },
  );
  const page = await openDevice(LAPTOP);
  await logInAsReferee(page, server);
  await page.goto(`/replay?game=${game.game}#tab=keep`);
  await page.getByText("Replace the names").click();
  await press(page, "Numbers for everyone");
  await turnTo(page, "Summary");
  await page.getByRole("button", { name: /^Hero 1/ }).click();
  const files = [await saved(page.getByRole("link", { name: "Save the card" }))];
  await expect(page.getByRole("dialog").getByRole("img", { name: /^Hero 1\./ })).toBeVisible();
  await page.reload();
  await turnTo(page, "Keep");
  files.push(await saved(page.getByRole("link", { name: "Save the summary" })));
  for (const name of ["Results", "Battles", "Save the page", "Save the log"]) {
    files.push(await saved(page.getByRole("button", { name })));
  }
  const texts = files.map((file) => readFileSync(file, "utf8"));
  for (const text of [...files, ...texts.slice(2), await page.title()]) {
    expect(text.match(/marisol|\bvega|anabel/i)).toBeNull();
  }
  expect(verify(texts.at(-1) ?? "").status).toBe(0);

  await page.getByText("Replace the names").click();
  await press(page, "The real names");
  await turnTo(page, "Story");
  await press(page, "What Good knew");
  await expect(page.getByText("Voided: MARISOL never reached the mine")).toBeVisible();
});

test("heroes stay on the map, and have the creatures of the side they were on", async ({
  openDevice,
  server,
}) => {
  const game = await plannedGame(server);
  const { Ana, Bea } = await game.seat({ Ana: "good", Bea: "evil", Cris: "good" });
  const creatures = { good: ["Doves", "", "", "", ""], evil: ["Crows", "", "", "", ""] };
  await game.do({ do: "set_rules", rules: { creatures }, merge: true }, { do: "start" });
  await Bea.do({ do: "take_resource", mine: 2 });
  await Ana.do({ do: "take_resource", mine: 1 }, { do: "recruit", city: "west", tier: 1 });
  await game.do({ do: "change_side", hero: Ana.hero, side: "evil", reason: "To even out" });
  await Ana.do({ do: "take_resource", mine: 1 }, { do: "recruit", city: "east", tier: 1 });
  for (let round = 0; round < 6; round++) await game.do({ do: "pause" }, { do: "resume" });

  const page = await openDevice(PHONE);
  await logInAsReferee(page, server);
  await page.goto(`/replay?game=${game.game}#entry=999`);
  await expect(page.getByRole("img", { name: /map/i })).toContainText("Bea");
  await turnTo(page, "Story");
  await expect(page.getByRole("listitem").filter({ hasText: /Doves|Crows/ })).toHaveText([/Doves/, /Crows/]);
});

test("at the end a phone offers its hero's card and the summary", async ({ game, openPhone, server }) => {
  const { Ana } = await skirmish(game);
  await game.do({ do: "end" });
  const phone = await openPhone(Ana);
  await expect(phone.getByRole("img", { name: /^Ana\. .*Resources mined: 1/ })).toHaveJSProperty(
    "naturalWidth",
    1080,
  );
  await expect(phone.getByRole("link", { name: "Save the summary" })).toBeAttached();
  await server.kill();
  const card = readFileSync(await saved(phone.getByRole("link", { name: "Save the card" })));
  expect(card.subarray(1, 4).toString()).toBe("PNG");
});

test("the desk imports a quest, which replays on its board", async ({ openDesk }) => {
  const quest = fixture("quest-v1.jsonl");
  const desk = await openDesk();
  const picker = desk.getByRole("region", { name: "Games" }).locator("input[type=file]");
  const cut = scratchFile("cut.jsonl", quest.split("\n").slice(0, 20).join("\n"));
  await picker.setInputFiles(cut);
  await expect(desk.getByRole("alert")).toContainText("line 21, entry 20: the log is cut short");
  await picker.setInputFiles({ name: "heraldo.db", mimeType: "", buffer: Buffer.from("SQLite format 3") });
  await expect(desk.getByRole("alert")).toContainText("press “Restore a backup”");

  const mesa = await openDesk(undefined, { locale: "es" });
  await mesa.getByRole("region", { name: "Partidas" }).locator("input[type=file]").setInputFiles(cut);
  await expect(mesa.getByRole("alert")).toHaveText(
    /alterado en la línea 21\. Vuelve a guardarlo desde su partida\.$/,
  );

  await picker.setInputFiles(scratchFile("quest.jsonl", quest));
  await press(desk, "Watch it again");
  await desk.getByRole("slider").press("PageUp");
  await expect(desk.getByRole("img", { name: /^The map: .*Íñigo 1 on space 9/ })).toBeVisible();
  await expect(desk.locator(".stage")).toContainText("Baker");
  expect(await flawsOf(desk)).toEqual([]);
  await press(desk, "What the table saw");
  await expect(desk.getByRole("main")).not.toContainText("Baker");
});
