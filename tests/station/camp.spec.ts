import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, confirm, dialog, journalRow, panel, startGame, step } from "../referee/desk";
import { expect, PHONE, test } from "../support/fixtures";
import type { Game } from "../support/game";
import { appointMarshal } from "../support/marshal";
import { heraldo } from "../support/program";
import { type Child, Post } from "./camp-post";

const firstNames = "Ana Bruno Carla Dani Eva Fer Gala Hugo Iris Jon Kira Leo".split(" ");
const names = ["Ash", "Birch", "Cedar", "Elm", "Fir"].flatMap((last) =>
  firstNames.map((first) => `${first} ${last}`),
);
const goodCreatures = ["Pikeman", "Wood elf", "Genie", "Knight", "Titan"];
const evilCreatures = ["Skeleton", "Orc", "Efreet", "Hydra", "Black dragon"];

/** The leader's way through the set-up, as the manual gives it. */
async function setUp(desk: Page, game: Game) {
  await button(desk, "No, only the adults").click();
  await button(desk, /^For children/).click();
  await expect.poll(async () => (await game.view()).rules.limits.siege_regiments).toBe(5);
  await game.do({ do: "set_rules", merge: true, rules: { seconds: { build: 0, respawn: 3, grace: 0 } } });
  await step(desk, "Names");
  await button(desk, "Import a roster").click();
  await desk.getByLabel("Or paste from a spreadsheet").fill(names.join("\n"));
  await confirm(desk, "Add 60 players");
  await step(desk, "Print");
  await button(desk, "Deal sides and skills").click();
  await expect(desk.getByText("Every card has its side and its skills")).toBeVisible();
}

/** The children of the side whose home this city is, in the order of their badges. */
async function campOf(game: Game, city: "west" | "east") {
  const { heroes, cities } = await game.view();
  const side = cities[city].owner;
  const children: Child[] = Object.entries(heroes)
    .filter(([, hero]) => hero.side === side)
    .map(([id, { number, name }]) => ({ id, number, name }))
    .sort((one, other) => one.number - other.number);
  expect(children).toHaveLength(30);
  const creatures = side === "good" ? goodCreatures : evilCreatures;
  return {
    side,
    children,
    child: (place: number) => children[place] as Child,
    creature: (tier: number) => creatures[tier - 1] as string,
  };
}

async function raiseDwelling(post: Post, builder: Child) {
  for (const building of ["Town hall", "Dwelling"]) await post.build(builder, building);
}

test("three stations and a desk play a camp of sixty to its end, with no player's phone", async ({
  game,
  openDesk,
  openDevice,
}, info) => {
  const desk = await openDesk(game);
  await setUp(desk, game);
  const appoint = async (name: string, post: "city:west" | "city:east" | null) => {
    const { key } = await appointMarshal(game, name, post);
    return Post.open(await openDevice(PHONE), `/station#key=${key}`);
  };
  const westGate = await appoint("Wendy", "city:west");
  const eastGate = await appoint("Edu", "city:east");
  const field = await appoint("Rosa", null);
  await startGame(desk);
  const [west, east] = [await campOf(game, "west"), await campOf(game, "east")];
  const heroOf = async ({ id }: Child) => (await game.view()).heroes[id];

  await test.step("a recruit takes 2 taps, and a queue of eight newcomers 16", async () => {
    expect(await westGate.tapsFor(() => westGate.recruit(west.child(0), west.creature(1)))).toBe(2);
    const units = (await heroOf(west.child(0)))?.army?.[0];
    await expect(westGate.lastAct).toContainText(`${west.creature(1)}: ${units}`);
    const serve = async (post: Post, queue: Child[], creature: string) => {
      for (const child of queue) await post.recruit(child, creature);
    };
    const taps = await Promise.all([
      westGate.tapsFor(() => serve(westGate, west.children.slice(-8), west.creature(1))),
      eastGate.tapsFor(() => serve(eastGate, east.children.slice(0, 8), east.creature(1))),
    ]);
    expect(taps).toEqual([16, 16]);
    expect(Object.values((await game.view()).heroes).filter(({ army }) => army?.[0])).toHaveLength(17);
  });

  await test.step("a mistake is taken back in 1 tap", async () => {
    await westGate.recruit(west.child(1), west.creature(1));
    expect(await westGate.tapsFor(() => westGate.tap(button(westGate.lastAct, "Take back")))).toBe(1);
    await expect(westGate.lastAct).toContainText(new RegExp(`Taken back.*${west.creature(1)}: 0`));
    expect((await heroOf(west.child(1)))?.army).toEqual([0, 0, 0, 0, 0]);
  });

  await test.step("a fight takes 4 taps, with its question, and the loser comes back", async () => {
    await Promise.all([raiseDwelling(westGate, west.child(2)), raiseDwelling(eastGate, east.child(2))]);
    const [attacker, defender] = [west.child(0), east.child(0)];
    await Promise.all([
      westGate.recruit(attacker, west.creature(2)),
      eastGate.recruit(defender, east.creature(2)),
    ]);
    const verdict = panel(field.page, "Verdict");
    const taps = await field.tapsFor(async () => {
      await field.act(attacker, /^Attack/);
      await field.pick(defender);
      await field.tap(field.page.getByRole("group", { name: "You won!" }).getByRole("button").first());
      await expect(verdict).toContainText("Level: 2");
    });
    expect(taps).toBe(4);
    const [winner, loser, home] =
      (await heroOf(attacker))?.status === "defeated"
        ? [defender, attacker, westGate]
        : [attacker, defender, eastGate];
    await expect(verdict).toContainText(new RegExp(`${loser.name}: .*balls.* to ${winner.name}`));
    await home.act(loser, /^Arrive/);
    await home.call(loser, "Back in play");
    expect(await heroOf(loser)).toMatchObject({ status: "active", army: [0, 0, 0, 0, 0] });
  });

  await test.step("a marshal stops the game, and the three call the roll", async () => {
    await button(field.page, "Stop").tap();
    await button(dialog(field.page), "Stop the game").tap();
    await expect(panel(desk, "Roll call")).toContainText("0 of 60 are safe");
    expect(await Promise.all([westGate, eastGate, field].map((post) => post.callRoll()))).toEqual([
      20, 20, 20,
    ]);
    await expect(panel(desk, "Roll call")).toContainText("60 of 60 are safe");
    await button(desk, "All clear").click();
    await confirm(desk, "All clear");
    await button(desk, "Resume").click();
    await expect(button(desk, "Pause")).toBeVisible();
  });

  await test.step("the west raises five regiments and takes the east", async () => {
    const champion = west.child(29);
    for (const level of [3, 4, 5]) await raiseDwelling(westGate, west.child(level));
    for (const tier of [5, 4, 3, 2]) await westGate.recruit(champion, west.creature(tier));
    // A besieger is an enemy of that city, so comes lower in its grid.
    await eastGate.page.getByLabel("Badge number or name").fill(champion.name);
    await eastGate.act(champion, /^Besiege/);
    await button(desk, "Confirm the victory").click();
    await confirm(desk, "Confirm the victory");
    await expect(field.page.getByText("The game is over")).toBeVisible();
    expect(await game.view()).toMatchObject({
      phase: "ended",
      winner: west.side,
      cities: { east: { owner: west.side } },
    });
  });

  await expect(journalRow(desk, "East City").filter({ hasText: "Edu" }).first()).toContainText(
    west.child(29).name,
  );
  expect(Object.values((await game.desk()).seats).filter(({ claimed }) => claimed)).toEqual([]);
  const log = info.outputPath("camp.jsonl");
  writeFileSync(log, (await game.client.request("GET", `/api/games/${game.game}/log`)).text);
  expect(heraldo(["verify", log]).status).toBe(0);
});
