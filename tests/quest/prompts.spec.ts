import type { Page } from "@playwright/test";
import { flawsOf } from "../referee/table";
import { expect, test } from "../support/fixtures";
import { named, runningQuest, smallPack } from "./table";

const calm = { reducedMotion: "reduce" } as const;

function tap(phone: Page, name: string | RegExp, nth = 0) {
  return phone.locator(".question").getByRole("button", { name }).nth(nth).tap();
}

async function takeBenIntoTheForest(phone: Page) {
  await tap(phone, "with a friend");
  await tap(phone, "With Ben 1");
  await tap(phone, "Go to 3 Adventure");
}

test("two phones make a fight's exact sum between them", async ({ server, openPhone }) => {
  const { game, ...players } = await runningQuest(server, { pack: smallPack() });
  const [ana, ben] = await Promise.all([openPhone(players.ana, calm), openPhone(players.ben, calm)]);
  await takeBenIntoTheForest(ana);
  await expect(ana.getByRole("button", { name: "Win with 3 + 3" })).toBeVisible();
  await tap(ana, "Three");
  await tap(ana, "Put up 3");
  await expect(ben.getByText("Ana has put up 3.")).toBeVisible();
  expect(await flawsOf(ben)).toEqual([]);
  await tap(ben, "Add 3 and win");
  await expect(ben.getByText("Ogre: beaten by Three and Three!").first()).toBeVisible();
  expect((await game.view()).table.revealed.forest).toBeNull();
});

test("a phone picks the snare's captive, and trades the key to a seat that it has borrowed", async ({
  server,
  openPhone,
}) => {
  const pack = smallPack({
    forest: { id: "net", name: named("Net"), kind: "snare", colours: ["red", "blue"] },
  });
  const { game, ana, ben } = await runningQuest(server, { pack });
  await game.do({ do: "lend", hero: ben.hero, to: ana.hero });
  const phone = await openPhone(ana, calm);
  await takeBenIntoTheForest(phone);
  await tap(phone, "Ben 1");
  await expect(phone.getByText("figure 1 is caught")).toBeVisible();

  await tap(phone, "Offer a trade");
  await tap(phone, "The sexton's key");
  const payment = phone.getByRole("group", { name: "Two more" }).getByRole("button");
  await payment.nth(0).tap();
  await payment.nth(1).tap();
  await tap(phone, "Offer it to Ben");
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText("Ben");
  await tap(phone, "Three");
  await tap(phone, /^Trade$/);
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText("Ana");
  expect((await game.view()).table.key).toBe(ben.hero);
});

test("a phone attacks the dragon", async ({ server, openPhone }) => {
  const { game, ana } = await runningQuest(server, { pack: smallPack() });
  const phone = await openPhone(ana, calm);
  await expect(phone.getByRole("timer")).toHaveText(/^[23]:\d\d$/);
  expect(await flawsOf(phone)).toEqual([]);
  await tap(phone, "Go to 5 Attack!");
  await tap(phone, "Three: 3 back");
  await expect(phone.getByText("Smoulder is 6 spaces from Lantern Quay")).toBeVisible();
  expect((await game.view()).table.dragon).toBe(8);
});

test("treasure stops the flight that would lose the game", async ({ server, openPhone }) => {
  const { game, ana } = await runningQuest(server, { pack: smallPack() });
  await ana.do({ do: "move", card: 2, figure: "red1", steps: 4 });
  const phone = await openPhone(ana, calm);
  await tap(phone, "draw from Reliquary, then Old Mill");
  await expect(phone.getByText("That would lose the game!")).toBeVisible();
  await tap(phone, "Charm");
  await tap(phone, "Play the treasure");
  await expect(phone.getByText("Smoulder is held back.").first()).toBeVisible();
  expect((await game.view()).phase).toBe("running");
});

test("the arrow wins, also in the hands of a referee who acts for a player", async ({ server, openDesk }) => {
  const pack = smallPack({ vault: { id: "dart", name: named("Dart"), kind: "arrow" } });
  const { game, ana } = await runningQuest(server, { pack });
  await ana.do({ do: "move", card: 2, figure: "red1", steps: 4 }, { do: "end_turn", first: "vault" });
  const page = await openDesk(game, calm);
  await expect(page.getByRole("heading", { name: "The board" })).toBeVisible();
  await page.goto(`/quest?game=${game.game}&as=${ana.hero}`);
  await page.getByRole("button", { name: "Play Dart and win!" }).click();
  await expect(page.getByRole("heading", { name: "You all win!" })).toBeVisible();
});
