import {
  button,
  createGame,
  doFor,
  journalRow,
  panel,
  playerRow,
  remedy,
  startGame,
  step,
} from "../referee/desk";
import { flawsOf } from "../referee/table";
import { expect, test } from "../support/fixtures";
import { createQuest, named, playOn, standardPack } from "./table";

test("the referee sets the rules, loads a pack, seats bots and watches them play", async ({ openDesk }) => {
  const page = await openDesk(undefined, { reducedMotion: "reduce" });
  await button(page, "The cooperative quest").click();
  await createGame(page, "After the park");
  const load = (buffer: Buffer) =>
    page
      .getByLabel("Load a pack from a file")
      .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });

  const pack = { ...standardPack(), title: named("Otoño") };
  await load(Buffer.from(JSON.stringify(pack).replace('"value":2', '"value":99')));
  await expect(page.getByRole("alert")).toContainText(
    "decks.camp[1].value must be a whole number from 1 to 12",
  );
  await load(Buffer.from(`\ufeff${JSON.stringify(pack)}`, "utf16le"));
  await expect(page.getByRole("heading", { name: "Otoño" })).toBeVisible();

  await button(page, "Brisk").click();
  await expect(page.getByLabel("Seconds for each step of a turn")).toHaveValue("45");
  await page.getByLabel("Seconds for each step of a turn").fill("60");
  await page.keyboard.press("Enter");
  expect(await flawsOf(page)).toEqual([]);
  await expect(page.getByRole("heading", { name: "Otoño" })).toBeVisible();

  await step(page, "Join");
  await page.getByText("Fill seats with bots").click();
  await page.getByLabel("How many bots").fill("2");
  await button(page, "Add bots").click();
  await expect(playerRow(page, "Tello (bot)").getByText("Bot", { exact: true })).toBeVisible();
  await startGame(page);
  await expect(panel(page, "The board").getByRole("img", { name: "The map" })).toBeVisible();
  await expect(journalRow(page, /Urraca \(bot\) \d.* moves on to space/).first()).toBeVisible();
  expect(await flawsOf(page)).toEqual([]);
});

test("whoever joined by mistake is removed, and can come back by the code", async ({
  server,
  openDesk,
  openPhone,
}) => {
  const game = await createQuest(server);
  const [stray, ana, ben] = [await game.join("Stray"), await game.join("Ana"), await game.join("Ben")];
  const [phone, socket, desk] = [await openPhone(stray), await ana.connect(), await openDesk(game)];
  await doFor(desk, "Stray", "Remove from the game");
  await remedy(desk, "Remove from the game");
  await expect(playerRow(desk, "Stray")).toContainText("Left the game");
  await expect(phone.getByText("taken this seat off the table")).toBeVisible();
  await socket.sees(({ heroes }) => heroes[ana.hero]?.colour === "red");
  expect(socket.view).toEqual(await ana.view());

  await phone.goto(`/j/${game.joinCode}`);
  await phone.getByLabel("Your name").fill("Cai");
  await button(phone, "Join the game").click();
  await expect(phone.getByText("You have a seat")).toBeVisible();
  await startGame(desk);
  await playOn(game, [ana, ben], 2);
  await expect(panel(desk, "The board").getByRole("img", { name: "The map" })).toBeVisible();
  expect((await game.view()).table.players.map(({ colour }) => colour)).toEqual(["red", "blue", "green"]);
});
