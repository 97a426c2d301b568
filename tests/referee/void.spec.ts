import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Route } from "@playwright/test";
import { expect, LAPTOP, PHONE, test } from "../support/fixtures";
import { heraldo } from "../support/program";
import { root, Server } from "../support/server";
import { button, confirm, confirmCorrection, dialog, journalRow, panel, playerRow, tab } from "./desk";
import { runningGame } from "./table";

test("a wrong attack is taken back after a preview, the rest stands, and the void can be taken back", async ({
  server,
  openDesk,
}) => {
  const { game, arm, heroOf, Ana, Bea, Carlos } = await runningGame(server);
  await arm(Ana.hero, [5, 0, 0, 0, 0]);
  await Carlos.do({ do: "take_artifact" });
  await Ana.do({ do: "attack", target: Carlos.hero });
  await Carlos.do({ do: "return", city: "east" });
  await Bea.do({ do: "take_star" });
  const page = await openDesk(game);
  await expect(panel(page, "Timers")).toContainText("Carlos · Respawning");

  await button(journalRow(page, "Ana attacks Carlos!"), "Take back").click();
  await expect(panel(page, "Taken back")).toContainText("Ana defeats Carlos, who has no army.");
  await expect(panel(page, "Falls with it")).toContainText("Carlos waits to respawn in East City.");
  const changes = panel(page, "What changes").getByRole("listitem");
  await expect(changes).toHaveText([
    /^AnaLevel: 2 → 1Army: none → 5 × PikemanArtifacts: 1 → 0$/,
    /^CarlosState: Respawning → In playArtifacts: 0 → 1Respawning: until 4:\d\d → none$/,
  ]);
  await expect(button(dialog(page), "Take back")).toBeDisabled();
  expect(await heroOf(Ana)).toMatchObject({ level: 2 });

  await confirmCorrection(page, "Take back");
  await expect(journalRow(page, "Ana attacks Carlos!")).toContainText("Taken back");
  await expect(journalRow(page, "Bea finds a star")).toHaveCount(1);
  await expect(panel(page, "Timers")).toContainText("No timer is running.");
  expect(await heroOf(Carlos)).toMatchObject({ status: "active", artifacts: 1 });
  expect(await heroOf(Bea)).toMatchObject({ star: true });
  expect((await Carlos.view()).me?.messages).toMatchObject([{ kind: "correction", text: "Wrong tap" }]);

  await button(journalRow(page, /Entry \d+ is taken back/), "Take back").click();
  await expect(panel(page, "Stands again").getByRole("listitem")).toHaveCount(2);
  await confirmCorrection(page, "Take back");
  await expect(playerRow(page, "Carlos")).toContainText("Respawning");
  await expect(journalRow(page, "Ana attacks Carlos!")).not.toContainText("Taken back");
});

test("a preview shows the loss of a guardian, the only one or one of two", async ({ server, openDesk }) => {
  const { game } = await runningGame(server);
  for (const name of ["Kraken", "Hydra"]) {
    await game.do({ do: "add_guardian", guardian: name, name, army: [1, 0, 0, 0, 0], bonus: 0 });
  }
  const page = await openDesk(game);
  for (const name of ["Hydra", "Kraken"]) {
    await button(journalRow(page, `A guardian appears: ${name}.`), "Take back").click();
    const changes = panel(page, "What changes").getByRole("listitem");
    await expect(changes).toHaveText([`${name}State: In play → none`]);
    await confirmCorrection(page, "Take back");
  }
  expect((await game.view()).guardians).toBeUndefined();
});

test("taking back a battle's last answer offers the whole battle first", async ({ server, openDesk }) => {
  const { game, arm, heroOf, Ana, Bea, Carlos } = await runningGame(server);
  await arm(Ana.hero, [5, 3, 0, 0, 0]);
  await Ana.do({ do: "attack", target: Carlos.hero }, { do: "choose", tier: 2 });
  const page = await openDesk(game);
  await button(journalRow(page, "Ana gives up 3 × Wood elf"), "Take back").click();
  await expect(panel(page, "Taken back")).toContainText("Ana attacks Carlos!");
  await button(page, "Only this step").click();
  await expect(panel(page, "Taken back")).not.toContainText("Ana attacks Carlos!");
  await confirmCorrection(page, "Take back");
  expect(await heroOf(Ana)).toMatchObject({ level: 2, in_battle: true, army: [5, 3, 0, 0, 0] });

  await game.do({ do: "correct_hero", hero: Bea.hero, level: 4, reason: "Veteran" });
  await Bea.do({ do: "take_star" });
  await button(journalRow(page, "Bea's holdings are corrected"), "Take back").click();
  await expect(panel(page, "Turns out otherwise")).toContainText(/level 2\..*Until now: .*level 5\./);
});

test("a rewind takes back all that came after a moment, and pauses there", async ({ server, openDesk }) => {
  const { game, heroOf, Ana, Bea } = await runningGame(server);
  await Ana.do({ do: "take_star" });
  const page = await openDesk(game);
  const second = Math.ceil((await game.view()).time_ms / 1000);
  await expect.poll(async () => (await game.view()).time_ms).toBeGreaterThan(second * 1000);
  await Bea.do({ do: "take_star" });

  await tab(page, "Game");
  await button(page, "Rewind").click();
  await page.getByLabel("Back to this time").fill(`0:${second}`);
  await expect(panel(page, "Taken back").getByRole("listitem")).toHaveText([/Bea finds a star/]);
  await confirmCorrection(page, "Rewind");
  await expect(button(page, "Resume")).toBeVisible();
  expect((await game.view()).time_ms).toBe(second * 1000);
  expect([(await heroOf(Ana))?.star, (await heroOf(Bea))?.star]).toEqual([true, false]);
  const latest = panel(page, "Journal").getByRole("listitem");
  await expect(latest.nth(0)).toContainText("The game is paused");
  await expect(latest.nth(1)).toContainText("The game is rewound");
  await expect(page.getByRole("status").filter({ hasText: "Back to the field" })).toContainText("1 star.");

  await button(page, "Rewind").click();
  await page.getByLabel("Back to this time").fill("0:00");
  await expect(panel(page, "What changes")).toContainText(/Game clock: 0:\d\d → 0:00/);
  await expect(panel(page, "What changes")).not.toContainText("Running");
});

test("a victory waits for the referee, who can take it back or confirm it", async ({ server, openDesk }) => {
  const { game, arm, Ana, Carlos } = await runningGame(server, { confirm_victory: true });
  await arm(Ana.hero, [1, 1, 1, 0, 0]);
  await Ana.do({ do: "siege", city: "east" });
  const page = await openDesk(game, PHONE);
  const victory = panel(page, "Victory");
  await expect(victory).toContainText(/Good wins.*Evil has no city left/);
  await expect(button(page, "Resume")).toBeHidden();
  await button(victory, "Take back").click();
  await expect(panel(page, "What changes")).toContainText("Winner: Good → none");
  await confirmCorrection(page, "Take back");
  await expect(victory).toBeHidden();

  if ((await game.view()).phase === "paused") await game.do({ do: "resume" });
  await Ana.do({ do: "siege", city: "east" });
  await button(victory, "Confirm the victory").click();
  expect((await Carlos.view()).heroes[Ana.hero]?.army).toBeUndefined();
  await confirm(page, "Confirm the victory");
  await expect(victory.getByRole("link", { name: "Watch the replay" })).toBeVisible();
  expect((await Carlos.view()).heroes[Ana.hero]?.army).toEqual([1, 1, 1, 0, 0]);
});

test("the journal finds an old entry among hundreds", async ({ server, openDesk }) => {
  const { game, arm, Ana, Bea } = await runningGame(server);
  await Bea.do({ do: "take_star" });
  await arm(Ana.hero, [5, 0, 0, 0, 0]);
  // By the referee, who has no limit on rate.
  const move = { do: "move", tier: 1, as: Ana.hero } as const;
  for (let turn = 0; turn < 160; turn++) {
    await game.do({ ...move, to: "reserve" }, { ...move, to: "army" });
  }
  const page = await openDesk(game);
  await page.getByLabel("Search the journal").fill("STAR bea");
  await expect(panel(page, "Journal")).toContainText("Nothing in the latest lines.");
  await button(page, "Show older").click();
  await expect(panel(page, "Journal").getByRole("listitem")).toHaveText([/Bea finds a star/]);

  // Its void is followed by all those lines again, and can still be taken back itself.
  const star = (await game.entries()).find(({ command }) => command?.do === "take_star");
  await game.do({ do: "void", entry: star?.entry ?? 0, reason: "It was a leaf" });
  await page.reload();
  await expect(button(journalRow(page, "It was a leaf"), "Take back")).toBeVisible();
});

// Version 1 of the rules let the referee call off a battle that had its winner, as happened in this game.
test("a game begun under earlier rules opens and verifies, and a void says what today's make of it", async ({
  openDevice,
}) => {
  const data = test.info().outputPath("data");
  mkdirSync(data);
  copyFileSync(join(root, "tests/referee/fixtures/rules-v1.db"), join(data, "heraldo.db"));
  const server = await Server.start({ data });
  try {
    const game = (await server.referee.call("GET /api/games")).games[0]?.game;
    const log = test.info().outputPath("log.jsonl");
    writeFileSync(log, (await server.referee.request("GET", `/api/games/${game}/log`)).text);
    expect(heraldo(["verify", log])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("version 1"),
    });

    const page = await openDevice(LAPTOP);
    await page.goto(`${server.site}/referee?game=${game}#key=${server.key}`);
    await button(journalRow(page, "Bea finds a star"), "Take back").click();
    await expect(dialog(page)).toContainText("began under an earlier version");
    await expect(panel(page, "Falls with it")).toContainText("Ana gives up 5 × Pikeman");
    await expect(panel(page, "Turns out otherwise")).toContainText("Dani finds a star");
    await expect(panel(page, "What changes")).toContainText("State: In play → In battle");
  } finally {
    await server.dispose();
  }
});

test("a slow void shows its progress, is waited for, and leaves the emergency stop within reach", async ({
  server,
  openDesk,
}) => {
  const { game, heroOf, Bea } = await runningGame(server);
  await Bea.do({ do: "take_star" });
  const page = await openDesk();
  await expect(panel(page, "A new game")).toBeVisible();
  await page.clock.install();
  const previews: Route[] = [];
  await page.route("**/preview?*", (route) => void previews.push(route));
  await page.route("**/progress?*", (route) => route.fulfill({ json: { percent: 40 } }));
  // Every copy of the void is held, whichever way it goes.
  const ids = new Set<string>();
  const expiries = new Set<number>();
  let holding = true;
  function holds(text: string) {
    const { do: verb, id, expires_ms } = JSON.parse(text);
    if (verb !== "void") return false;
    ids.add(id);
    expiries.add(expires_ms);
    return holding;
  }
  await page.route("**/commands?*", (route) => holds(route.request().postData() ?? "") || route.continue());
  let heard = false;
  await page.routeWebSocket(/\/ws/, (socket) => {
    const wire = socket.connectToServer();
    socket.onMessage((message) => holds(String(message)) || wire.send(message));
    wire.onMessage((message) => {
      socket.send(message);
      heard = true;
    });
  });
  await page.goto(`/referee?game=${game.game}`);
  await expect.poll(() => heard).toBe(true);

  await button(journalRow(page, "Bea finds a star"), "Take back").click();
  const bar = page.getByRole("progressbar");
  await expect(bar).toHaveAttribute("value", "40");
  await expect(button(dialog(page), "Emergency stop")).toBeEnabled();
  expect(previews).toHaveLength(1);
  await previews[0]?.continue();
  await expect(panel(page, "Taken back")).toContainText("Bea finds a star");

  await button(dialog(page), "Wrong tap").click();
  await button(dialog(page), "Take back").click();
  await expect(dialog(page)).toContainText("Play goes on meanwhile.");
  await button(dialog(page), "Emergency stop").click();
  await expect(panel(page, "Roll call")).toBeVisible();
  await expect(bar).toHaveAccessibleName("Taking it back…");

  // Past the time for which any other command is awaited, with the server heard all along.
  async function roundsSent() {
    const mayGoOn = heard;
    heard = false;
    if (mayGoOn) await page.clock.fastForward(1000);
    return expiries.size;
  }
  await expect.poll(roundsSent, { intervals: [50] }).toBeGreaterThan(1);
  await expect(bar).toBeVisible();
  await button(page, "Announce").click();
  holding = false;
  await expect(journalRow(page, "Bea finds a star")).toContainText("Taken back");
  await expect(dialog(page)).toBeVisible();
  expect(ids.size).toBe(1);
  expect(await heroOf(Bea)).toMatchObject({ star: false });
});

test("a void that was sent cannot be cancelled, and a desk that is reloaded still shows it", async ({
  server,
  openDesk,
}) => {
  const { game, Bea } = await runningGame(server);
  await Bea.do({ do: "take_star" });
  const page = await openDesk();
  await expect(panel(page, "A new game")).toBeVisible();
  await page.route("**/commands?*", () => {});
  await page.routeWebSocket(/\/ws/, (socket) => {
    const wire = socket.connectToServer();
    socket.onMessage((message) => JSON.parse(String(message)).do === "void" || wire.send(message));
  });
  await page.goto(`/referee?game=${game.game}`);
  await button(journalRow(page, "Bea finds a star"), "Take back").click();
  await button(dialog(page), "Wrong tap").click();
  await button(dialog(page), "Take back").click();
  // Counted once, since the whole dialog soon gives way to the bar.
  expect(await dialog(page).getByRole("button", { name: "Cancel", disabled: false }).count()).toBe(0);

  const desk = await server.referee.call("GET /api/games/{game}/desk", { path: { game: game.game } });
  expect(desk.voiding).toBe(false);
  await page.route("**/desk?*", (route) => route.fulfill({ json: { ...desk, voiding: true } }));
  await page.reload();
  await expect(page.getByRole("progressbar")).toHaveAccessibleName("Taking it back…");
  await page.unroute("**/desk?*");
  await expect(page.getByRole("progressbar")).toBeHidden();
});
