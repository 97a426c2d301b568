// The referee's desk in the pseudo-language.
import { join, relative } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { button as buttonStarting } from "../phone/phone";
import { createQuest, packTexts, playOn, standardPack } from "../quest/table";
import { button, dialog, panel, playerRow, step, tab } from "../referee/desk";
import { runningGame } from "../referee/table";
import { LAPTOP } from "../support/fixtures";
import { type Proofreader, SMALL_PHONE } from "./proofreader";
import { expect, test } from "./pseudo";

/** One referee's way round the desk. Each stop is read on a laptop and on a phone. */
class DeskWalk {
  constructor(
    private readonly page: Page,
    private readonly proofreader: Proofreader,
  ) {}

  read(stop: string) {
    return this.proofreader.readAtBothSizes(this.page, stop);
  }

  /** A phone has tabs for what a laptop shows side by side. */
  async readTabs(stop: string) {
    await this.page.setViewportSize(SMALL_PHONE.viewport);
    // The page learns of its size, and so of its tabs, in the next frame.
    await this.page.evaluate(() =>
      new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)),
    );
    const tabs = this.page.getByRole("banner").getByRole("navigation").getByRole("button");
    for (const [index, each] of [...(await tabs.all()).entries()].reverse()) {
      await each.click();
      await this.proofreader.read(this.page, `${stop}, tab ${index + 1} of a phone`);
    }
    await this.page.setViewportSize(LAPTOP.viewport);
    await this.proofreader.read(this.page, `${stop}, on a laptop`);
  }

  /** For a desk that has lost its server. */
  async readPaper() {
    await button(this.page, "Go on with paper").click();
    const piles = this.page.getByRole("group", { name: "Whose pages" }).getByRole("button");
    await expect(piles.first()).toBeVisible();
    for (const [index, pile] of (await piles.all()).entries()) {
      await pile.click();
      await this.read(`on paper, pile ${index + 1}`);
    }
  }

  async readDialogs(within: Page | Locator, ...openers: string[]) {
    for (const opener of openers) {
      await buttonStarting(within, opener).first().click();
      await this.readDialog(opener);
    }
  }

  async readDialog(stop: string) {
    await expect(dialog(this.page)).toBeVisible();
    await expect(this.page.getByText("Working out what will change")).toBeHidden();
    await this.read(stop);
    await button(dialog(this.page), "Close").click();
  }
}

const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test.beforeEach(({ proofreader, server }) => {
  proofreader.allow("Ana", "Bea", "Carlos", "Dani", "Eva", "Saturday in the park", "After the park");
  proofreader.allow(join(server.data, "backups"), server.data);
});

test("the login and the list of games", async ({ game, openDevice, openDesk, proofreader }) => {
  proofreader.allow(game.joinCode);
  const stranger = await openDevice(LAPTOP);
  await stranger.goto("/referee#key=wrong");
  await expect(stranger.getByRole("alert")).toBeVisible();
  await new DeskWalk(stranger, proofreader).read("login");

  const page = await openDesk();
  const walk = new DeskWalk(page, proofreader);
  await panel(page, "Games").locator("[type=file]").setInputFiles(file("log.jsonl", "{}"));
  await expect(page.getByRole("alert")).toBeVisible();
  await walk.read("home, with a refused log");
  await walk.readDialogs(page, "Delete");
  await page.getByLabel("Assistant's name").fill("Eva");
  await button(page, "Make a link").click();
  await walk.readDialog("an assistant's link");
  await walk.read("home, with an assistant");
});

test("restoring, and the laptop's tools", async ({ server, openDesk, proofreader }) => {
  const { latest } = await server.referee.call("POST /api/backups");
  proofreader.allow(relative(server.data, latest?.file ?? ""), server.site, "http://heraldo.test");
  await runningGame(server);
  const page = await openDesk();
  const walk = new DeskWalk(page, proofreader);
  await button(page, "Check for problems").click();
  await expect(dialog(page).getByRole("listitem")).toHaveCount(4);
  await walk.readDialog("doctor's findings");
  await button(page, "Restore a backup").click();
  const backup = dialog(page).getByRole("listitem").getByRole("button");
  await expect(backup).toBeVisible();
  await walk.read("the backups");
  await backup.click();
  await expect(dialog(page).getByRole("alert")).toBeVisible();
  await walk.readDialog("a backup's preview");
  await page.keyboard.press("Escape");
  await button(page, "Stop Heraldo").click();
  await walk.read("stopping");
  await button(dialog(page), "Save and stop").click();
  await expect(dialog(page)).toBeHidden();
  await walk.read("stopped");
});

test("the set-up of Heroes", async ({ game, openDesk, proofreader }) => {
  proofreader.allow(game.joinCode, "Nombre", "Bando", "Habilidades", "Bien", "Suerte", "Azul", "Volar");
  for (const name of ["Ana", "Bea", "Carlos"]) await game.join(name);
  const page = await openDesk(game);
  const walk = new DeskWalk(page, proofreader);
  for (const name of ["Rules", "Props", "Print", "Deal", "Start", "Join"] as const) {
    await step(page, name);
    await walk.read(name);
  }
  await expect(page.getByText("client isolation")).toBeAttached();
  await walk.read("what to try when no phone gets through");
  await walk.readDialogs(page, "Add a player");
  await button(page, "Import a roster").click();
  await page.getByLabel("Or paste").fill("Nombre,Bando,Habilidades\nAna,Bien,Suerte\nDani,Azul,Volar");
  await expect(dialog(page).getByText("Azul")).toBeVisible();
  await walk.readDialog("a roster with faults");
  await walk.readTabs("set-up");

  await game.do({ do: "set_rules", rules: { no_phones: true, time_limit: 300 }, merge: true });
  for (const name of ["Rules", "Names", "Start", "Marshals"] as const) {
    await step(page, name);
    if (name === "Marshals") await expect(page.getByRole("list", { name: "Marshals needed" })).toBeVisible();
    await walk.read(`${name}, with no phones`);
  }
});

test("a game of Heroes, to its end", async ({ server, openDesk, proofreader }) => {
  const rules = { time_limit: 3600, seconds: { question: 600 } };
  const { game, arm, Ana, Bea, Carlos, Dani } = await runningGame(server, rules);
  proofreader.allow(game.joinCode, "Muster", "The big oak");
  await arm(Carlos.hero, [5, 3, 0, 0, 0]);
  await Carlos.do({ do: "attack", target: Bea.hero });
  await Ana.do({ do: "take_resource", mine: 1 }, { do: "take_star" }, { do: "call", kind: "help" });
  await Dani.send({ do: "siege", city: "west" });
  await game.do({ do: "set_details", approve_arrivals: true });
  await server
    .client()
    .request("POST", "/api/join", { code: game.joinCode, name: "Eva", id: "Eva".repeat(8) });

  const page = await openDesk(game);
  const walk = new DeskWalk(page, proofreader);
  await expect(button(page, "Let in")).toBeVisible();
  await walk.read("the table");
  await walk.readTabs("play");
  await walk.readDialogs(page, "Announce", "Settle", "Take back", "Correct", "Mine 1", "Stars");
  const openAna = () => playerRow(page, "Ana").getByRole("button").click();
  await openAna();
  await walk.readDialog("a player");
  for (const opener of [
    "Correct holdings",
    "Rename",
    "Note and patrol",
    "Lend to",
    "Move to another",
    "Sign out",
    "Move to Evil",
    "Remove from",
  ]) {
    if (await dialog(page).isHidden()) await openAna();
    await walk.readDialogs(dialog(page), opener);
  }
  await page.keyboard.press("Escape");
  await tab(page, "Game");
  await page.getByLabel("Marshal's name").fill("Eva");
  await button(page, "Add the marshal").click();
  await expect(dialog(page).getByText("/station#key=")).toBeVisible();
  await walk.readDialog("a marshal's link");
  await walk.read("the game's tools");
  await walk.readDialogs(page, "Revoke");
  await walk.readDialogs(page, "Rewind", "End the game", "Start afresh");

  await tab(page, "Table");
  await Bea.do({ do: "call", kind: "emergency" });
  await game.do({ do: "stop_all", meeting_point: "The big oak" });
  await expect(button(page, "All clear")).toBeVisible();
  await walk.read("the roll call");
  await walk.readDialogs(panel(page, "Roll call"), "Print the roll call");
  await server.kill();
  await walk.readPaper();
  await server.restart();
  await expect(page.getByText("The server is back")).toBeVisible();
  await walk.read("on paper, with the server back");
  await button(page, "To the desk").first().click();
  await game.do({ do: "all_clear" }, { do: "end" });
  await expect(panel(page, "Victory")).toBeVisible();
  await walk.read("the end");
});

test("a quest", async ({ server, openDesk, proofreader }) => {
  const game = await createQuest(server);
  proofreader.allow(game.joinCode, "set_rules", ...packTexts(standardPack()));
  const players = [await game.join("Ana"), await game.join("Bea")];
  const page = await openDesk(game);
  const walk = new DeskWalk(page, proofreader);
  await step(page, "Rules");
  const faulty = JSON.stringify(standardPack()).replace('"value":2', '"value":99');
  await page.getByLabel("Load a pack from a file").setInputFiles(file("pack.json", faulty));
  await expect(page.getByRole("alert")).toBeVisible();
  await walk.read("the rules, with a refused pack");
  for (const name of ["Join", "Start"] as const) {
    await step(page, name);
    await walk.read(name);
  }
  await game.do({ do: "start" });
  await playOn(game, players, 20);
  await expect(panel(page, "The board")).toBeVisible();
  await walk.readTabs("play");
  await server.kill();
  await walk.readPaper();
});
