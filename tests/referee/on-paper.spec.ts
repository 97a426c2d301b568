// A desk that has lost its server goes on with the kit's sheets, filled in.

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { SMALL_PHONE } from "../languages/proofreader";
import { runningQuest } from "../quest/table";
import { expect, PHONE, test } from "../support/fixtures";
import { Game } from "../support/game";
import { shiftDate, skipTime } from "../support/time";
import { button, panel } from "./desk";
import { clippedOn, Printout } from "./paper";
import { flawsOf, runningGame } from "./table";

const sheet = (page: Page, heading: string | RegExp) =>
  page.getByRole("article").filter({ has: page.getByRole("heading", { name: heading }) });

const heroSheet = (page: Page, name: string) =>
  page.locator(".hero-sheet").filter({ has: page.getByRole("heading", { name }) });

const cells = (within: Locator, row: string) =>
  within
    .getByRole("row")
    .filter({ has: within.page().getByRole("rowheader", { name: row }) })
    .getByRole("cell");

const secondsOf = (clock: string) => clock.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);

test("the sheets hold the last view, keep each side's secrets, and outlast the server's return", async ({
  server,
  openDesk,
}) => {
  const rules = { time_limit: 3000, table_dice: true, seconds: { question: 600, build: 900 } };
  const { game, arm, Ana, Bea, Carlos, Dani } = await runningGame(server, rules);
  await arm(Bea.hero, [17, 0, 4, 0, 0]);
  await arm(Carlos.hero, [23, 9, 0, 0, 0]);
  await arm(Dani.hero, [0, 0, 0, 31, 0]);
  const mine = { do: "take_resource", mine: 2 } as const;
  await Ana.do({ do: "take_star" }, { do: "take_artifact" }, mine, mine);
  await Ana.do({ do: "build", city: "west", building: "walls" });
  await Dani.do(mine, { do: "deposit", city: "east" }, { do: "entrench", city: "east" });
  await Carlos.do({ do: "attack", target: Bea.hero }, { do: "choose", roll: 13 });
  const page = await openDesk(game, SMALL_PHONE);
  await expect(panel(page, "Battles under way")).toBeVisible();
  // A pause makes the last moment an exact one.
  await game.do({ do: "pause" });
  await expect(button(page, "Resume")).toBeVisible();
  const view = await game.view();
  await server.kill();
  await button(page, "Go on with paper").click();

  const timers = [...(view.timers ?? [])].sort((one, other) => one.until_ms - other.until_ms);
  expect(timers.map(({ kind }) => kind)).toEqual(["question", "work", "time_limit"]);
  const left = await sheet(page, "Timers").getByRole("cell").allTextContents();
  expect(left.map(secondsOf)).toEqual(
    timers.map((timer) => Math.ceil((timer.until_ms - view.time_ms) / 1000)),
  );
  const standing = sheet(page, "How things stood");
  await expect(standing).toContainText("For the referee alone");
  await expect(standing).toContainText(`Stars ${view.field?.stars}Artifacts ${view.field?.artifacts}`);
  await expect(standing).toContainText(`Mine 1 ${view.mines?.[0]}Mine 2 ${view.mines?.[1]}`);
  await expect(sheet(page, "Battles under way")).toContainText(
    `Bea has ${left[0]} left to answer: what does the die show?`,
  );
  const cities = sheet(page, "The cities");
  await expect(cells(cities, "Owner")).toHaveText(["Good", "Nobody", "Evil"]);
  await expect(cells(cities, "Defender")).toHaveText(["Nobody", "Nobody", "Dani 31"]);
  await expect(cells(cities, "At work")).toHaveText(["Ana", "", ""]);
  await expect(cells(cities, "Store")).toHaveText(["0", "0", "1"]);
  await expect(cells(cities, "Walls")).toHaveText(["0", "0", "0"]);
  await expect(cells(cities, "hall")).toHaveText(["1", "1", "1"]);
  expect(await flawsOf(page)).toEqual([]);

  for (const side of ["Evil", "Good"]) {
    await button(page, side).click();
    const heroes = Object.values(view.heroes).filter((hero) => hero.side === side.toLowerCase());
    await expect(page.locator(".hero-sheet:visible")).toHaveCount(heroes.length);
    for (const { name, level, army = [], resources, artifacts } of heroes) {
      const own = heroSheet(page, name);
      await expect(cells(own, "Army")).toHaveText(army.map((units) => `${units || ""}`));
      await expect(own).toContainText(new RegExp(`Level ${level}.*Skills Logistics, Armament`));
      await expect(own).toContainText(`Resources ${resources?.raw}Artifacts ${artifacts}`);
    }
  }
  await expect(heroSheet(page, "Ana")).toContainText(`Building Walls 1 in West City (${left[1]} left)`);
  expect(await flawsOf(page)).toEqual([]);

  const { pages } = await Printout.of(page);
  const pagesFor = (readers: string) => pages.filter((text) => text.startsWith(readers));
  const piles = ["For the referee alone", "Secret: only for Good", "Secret: only for Evil", "For everyone"];
  expect(piles.map((readers) => pagesFor(readers).length)).toEqual([5, 2, 2, 1]);
  expect(pages).toHaveLength(10);
  expect(pagesFor("Secret: only for Good").join()).not.toMatch(/Carlos|Dani|East City/i);
  expect(pagesFor("Secret: only for Evil").join()).not.toMatch(/\bAna\b|\bBea\b|West City/i);
  const bonuses = view.battles?.[0]?.attacker.bonuses ?? [];
  const troops = bonuses.filter(({ tier }) => tier).reduce((sum, { amount }) => sum + amount, 0);
  expect(pages[3]).toContain(`Carlos ${troops} 1 13`);

  const saving = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  const saved = await page.context().newPage();
  await saved.setContent(readFileSync(await (await saving).path(), "utf8"));
  await expect(cells(heroSheet(saved, "Dani"), "Army")).toHaveText(["", "", "", "31", ""]);
  await saved.close();

  await server.restart();
  await expect(page.getByRole("alert")).toContainText("The server is back");
  await game.do({ do: "correct_hero", hero: Ana.hero, level: 7, reason: "Played on paper" });
  await Bea.do({ do: "call", kind: "emergency" });
  await expect(page.getByRole("alert")).toContainText("a player reports an emergency");
  await expect(heroSheet(page, "Ana")).toContainText("Level 2");
  await button(page.getByRole("alert"), "To the desk").click();
  await expect(button(page, "Resume")).toBeVisible();
});

test("an assistant's timers stop when the server was last heard, however long ago", async ({
  server,
  openDevice,
}) => {
  const { game } = await runningGame(server, { time_limit: 3000 });
  const { key } = await server.referee.call("POST /api/assistants", { body: { name: "Marta" } });
  const page = await openDevice({ ...PHONE, timezoneId: "UTC", locale: "en-GB" });
  await shiftDate(page, Date.parse("2031-05-17T16:40:00Z") - Date.now());
  await page.goto(`/referee#key=${key}`);
  await expect(button(page, "Pause")).toBeVisible();
  await server.kill();
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached");
  await skipTime(page, 20 * 60_000);

  // The list of games cannot lead back to the desk, so it makes the offer itself.
  await button(page, "All games").click();
  await expect(page.getByText("still holds the last state of Saturday in the park")).toBeVisible();
  await button(page, "Go on with paper").click();
  const timers = sheet(page, "Timers");
  await expect(timers).toContainText("As at 4:40:");
  await expect(cells(timers, "End of the game")).toHaveText(/^(49:\d\d|50:00)$/);

  // Not even a server that has lost the game takes the sheets away.
  await server.restart();
  await server.referee.call("DELETE /api/games/{game}", { path: { game: game.game } });
  await expect(page.getByRole("alert")).toContainText("The server is back");
  await expect(timers).toBeVisible();
});

test("a lobby, an emergency and a quest get sheets, and an ended game none", async ({ server, openDesk }) => {
  const lobby = await Game.create(server);
  await lobby.join("Íñigo <b>");
  const stopped = await runningGame(server);
  await stopped.game.do({ do: "stop_all", meeting_point: "The big oak" });
  await stopped.Ana.do({ do: "report_safe" });
  const ended = await runningGame(server);
  await ended.game.do({ do: "end" });
  const quest = await runningQuest(server);
  const { heroes } = await quest.game.view();
  const games = [lobby, stopped.game, ended.game, quest.game];
  const desks = await Promise.all(games.map((game) => openDesk(game)));
  for (const desk of desks) await expect(button(desk, "Announce")).toBeVisible();
  const [inLobby, atRoll, afterEnd, atQuest] = desks as [Page, Page, Page, Page];
  await server.kill();

  await button(inLobby, "Go on with paper").click();
  await expect(heroSheet(inLobby, "Íñigo <b>")).toContainText("2 to pick");
  expect(await clippedOn(inLobby)).toEqual([]);

  await button(atRoll, "Go on with paper").click();
  const roll = sheet(atRoll, "Roll call");
  await expect(roll).toContainText("1 of 4 is safeMeeting point The big oak");
  await expect(roll.getByRole("row")).toHaveText([/Bea $/, /Carlos $/, /Dani $/, /Ana Safe/]);

  await expect(afterEnd.getByRole("alert")).toContainText("The server cannot be reached");
  await expect(button(afterEnd, "Go on with paper")).toBeHidden();

  await button(atQuest, "Go on with paper").click();
  await expect(sheet(atQuest, "How the table stood").getByRole("img", { name: /Ana/ })).toBeVisible();
  await expect(atQuest.locator(".quest-card:visible")).toHaveCount(0);
  await button(atQuest, "Ben").click();
  await expect(sheet(atQuest, "Ben")).toContainText("Secret: only for Ben");
  await expect(atQuest.locator(".quest-card:visible")).toHaveCount(
    heroes[quest.ben.hero]?.hand?.length ?? -1,
  );
});
