// A game of one's own from end to end, as a new organiser would make and run it.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions, Page } from "@playwright/test";
import { bookWords } from "../../web/messages/book-words.mjs";
import { languages } from "../languages/disguise";
import { Reader } from "../languages/reader";
import * as phone from "../phone/phone";
import { logOf, saved, verify } from "../replay/logs";
import { openStation, serve } from "../station/station";
import { expect, LAPTOP, PHONE, test } from "../support/fixtures";
import { Game } from "../support/game";
import { Server } from "../support/server";
import { button, confirm, createGame, dialog, panel, pickRulesFile, startGame, step } from "./desk";
import { Printout } from "./paper";

const english = languages.find(({ code }) => code === "en")?.messages ?? new Map();

/** What the organiser does, as the page feels it. A box that is filled in costs a tap too. */
function countEffort(desk: Page) {
  return desk.evaluateHandle(() => {
    const effort = { taps: 0, characters: 0 };
    document.addEventListener("pointerdown", () => effort.taps++, true);
    document.addEventListener("input", ({ target }) => {
      const box = target as HTMLInputElement;
      if (box.type === "checkbox") return;
      effort.taps++;
      effort.characters += box.value.length;
    });
    return effort;
  });
}

/** Gives the game's file and its invitation. */
async function design(desk: Page, reader: Reader) {
  const openPart = (name: string) =>
    button(desk.getByRole("navigation", { name: "Your own game" }), name).click();
  await createGame(desk, "Skull Bay");
  await desk.getByRole("button", { name: /^Make it your own/ }).click();
  await desk.getByRole("button", { name: /^Pirates/ }).click();

  await openPart("Skills");
  for (const [name, ...choices] of [
    ["Grog", "when attacking", "in the open"],
    ["Last stand", "when defending", "against a higher level", "The Navy"],
  ] as const) {
    await button(desk, "New skill").click();
    await dialog(desk).getByLabel("Name", { exact: true }).fill(name);
    for (const choice of choices) await button(dialog(desk), choice).click();
    await reader.read(desk, "skill");
    await confirm(desk, "Save the skill");
  }
  await desk.getByRole("checkbox", { name: /^Ghost crew/ }).uncheck();

  await openPart("Events");
  for (const [idea, minute] of Object.entries({ "New dawn": "0", "Half-time": "30", "Cave-in": "45" })) {
    await button(desk, idea).click();
    await dialog(desk).getByLabel("Minute of the game").fill(minute);
    await reader.read(desk, "event");
    await confirm(desk, "Add to the timeline");
  }

  await openPart("Guardians");
  await button(desk, "Add a guardian").click();
  await dialog(desk).getByLabel("Name").fill("Davy Jones");
  await button(dialog(desk), "Easy").click();
  await reader.read(desk, "guardian");
  await confirm(desk, "Save the guardian");

  await openPart("Invitation");
  await desk.getByLabel("When").fill("Saturday at four");
  await desk.getByLabel("Where").fill("The north gate");
  const invitation = await saved(button(desk, "Save the invitation"));
  await openPart("File");
  return { invitation, file: await saved(desk.getByRole("link", { name: /^Save the .*file/ })) };
}

test("a pirate game is made on one laptop, and printed, played and replayed on another", async ({
  server,
  openDevice,
  openDesk,
}) => {
  test.slow();
  const reader = new Reader(bookWords(english));
  const open = (options?: BrowserContextOptions) => openDevice({ ...options, reducedMotion: "reduce" });

  const file = await test.step("made at home", async () => {
    const home = await Server.start();
    try {
      const page = await open({ ...LAPTOP, baseURL: home.site });
      await page.goto(`/referee#key=${home.key}`);
      const counter = await countEffort(page);
      const made = await design(page, reader);
      const { taps, characters } = await counter.jsonValue();
      test.info().annotations.push({ type: "effort", description: `${taps} taps, ${characters} characters` });
      // Fifteen minutes, for someone who takes ten seconds to find each control and one for each key.
      expect(taps * 10 + characters).toBeLessThan(15 * 60);
      await page.goto(pathToFileURL(made.invitation).href);
      await expect(page.getByRole("main")).toContainText(/Skull Bay.*Saturday at four.*Last stand.*Grog/s);
      await reader.read(page, "invitation");
      await page.close();
      return readFileSync(made.file);
    } finally {
      await home.dispose();
    }
  });

  const desk = await openDesk(undefined, { reducedMotion: "reduce" });
  const id = await createGame(desk, "Skull Bay");
  await pickRulesFile(desk, file);
  await expect(desk.getByText("The rules of rules.json are loaded.")).toBeVisible();
  await step(desk, "Join");
  const game = new Game(server, id, await desk.getByText(/^[A-Z0-9]{5}$/).innerText());
  const [ana, bruno] = await Promise.all([open(PHONE), open(PHONE)]);
  for (const [name, page] of Object.entries({ Ana: ana, Bruno: bruno })) {
    await page.goto("/");
    await phone.join(page, game.joinCode, name);
  }
  const [navy = "", pirate = ""] = Object.entries((await game.view()).heroes)
    .sort(([, one], [, other]) => one.number - other.number)
    .map(([hero]) => hero);
  await game.do({ do: "deal", sides: { [navy]: "good", [pirate]: "evil" }, good_home: "west" });

  await test.step("printed", async () => {
    await desk.goto(`/print?game=${id}`);
    await expect(desk.locator(".guardian-sign")).toContainText("Davy Jones");
    await reader.read(desk, "kit");
    const printed = (await Printout.of(desk)).pages.join(" ");
    for (const words of [/Port Royal/i, /Davy Jones/i, /Grog\. \+3 when attacking/])
      expect(printed).toMatch(words);
    expect(printed).not.toMatch(/Ghost crew|Half-time/i);
    await desk.goto(`/referee?game=${id}`);
  });

  await test.step("skills are picked, and the first event begins", async () => {
    await phone.tap(bruno, "Pick 2 skills");
    await expect(phone.button(dialog(bruno), "Grog")).toBeVisible();
    await expect(dialog(bruno)).not.toContainText(/Ghost crew|Last stand/);
    await reader.read(bruno, "skill picker");
    await phone.act(ana, "Pick 2 skills", "Grog", "Learn Grog", "Last stand", "Learn Last stand");
    await phone.act(bruno, "Deep hold", "Learn Deep hold", "Oak hull", "Learn Oak hull");
    await startGame(desk);
    await game.do(
      { do: "correct_hero", hero: navy, army: [30, 30, 30, 30, 30], level: 10, reason: "Muster" },
      { do: "correct_hero", hero: pirate, army: [1, 0, 0, 0, 0], reason: "Muster" },
    );
    await expect(panel(bruno, "Event: New dawn").getByRole("timer")).toBeVisible();
    await reader.read(bruno, "event");
    for (const page of [ana, bruno]) await phone.read(page, "Event: New dawn");
  });

  await test.step("a battle with an own skill", async () => {
    await phone.tap(ana, phone.person("Bruno"), "Attack!");
    await phone.tap(ana, /^30 × Cabin boy/);
    await expect(ana.getByRole("row", { name: "+3 Grog –" })).toBeVisible();
    for (const page of [ana, bruno]) {
      await expect(page.getByText("Ana wins with the higher total.")).toBeVisible();
      await reader.read(page, "battle");
      await phone.tap(page, "Continue");
    }
  });

  await test.step("the guardian falls at its station", async () => {
    const [key] = Object.keys((await game.view()).guardians ?? {});
    const { page } = await openStation(game, open, `guardian:${key}`);
    await expect(panel(page, "Event: New dawn")).toBeVisible();
    await serve(page, 1, "Challenge!");
    await phone.press(phone.button(page.getByRole("group", { name: /Ana: You won!/ }), "30 × Musketeer"));
    await expect(panel(page, "Verdict")).toContainText("Your prize: 1 doubloon and 1 treasure");
    await reader.read(page, "station");
    await phone.tap(ana, "Continue");
    await expect(panel(desk, "Guardians")).toContainText("Beaten");
    await reader.read(desk, "desk");
  });

  await test.step("the last port is taken, and the game is replayed and verified", async () => {
    await phone.tap(ana, "Tortuga", "Siege!");
    await button(panel(desk, "Victory"), "Confirm the victory").click();
    await confirm(desk, "Confirm the victory");
    await expect(phone.heading(bruno, /The Navy/)).toBeVisible();
    await reader.read(bruno, "ending");
    expect(await game.view()).toMatchObject({ phase: "ended", winner: "good" });

    await desk.goto(`/replay?game=${id}`);
    await reader.readTabs(desk, "header nav", "replay");
    await desk.getByRole("navigation").getByRole("button", { name: "Story" }).click();
    await expect(desk.getByRole("main")).toContainText(/New dawn.*Bruno.*Davy Jones.*Tortuga/s);
    expect(verify(await logOf(server, id)).status).toBe(0);
  });

  expect([...reader.faults]).toEqual([]);
});
