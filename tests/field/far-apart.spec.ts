import { button, panel } from "../referee/desk";
import { restartWith } from "../server/machine";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import type { Server } from "../support/server";
import { layoutOf, savedPlan } from "./park";

/** The mines are 1 km and 2 km from the west city, further than a test is slow. */
async function vastGame(server: Server, toFirstMine = 1000) {
  const game = await Game.create(server, { rules: { props: { heroes: 4 } } });
  const path = { game: game.game };
  const players = await game.seat({ Ana: "good", Bea: "good", Cid: "evil", Dan: "evil" });
  const at = (x: number, y = 500): [number, number] => [x, y];
  const site = {
    outline: [at(0, 0), at(3000, 0), at(3000, 999), at(0, 999)],
    terrain: [],
    wifi: [],
    cities: {},
  };
  const cities = { west: at(100), middle: at(1500), east: at(2900) };
  const placeFirstMine = (metres: number) => {
    const layout = { ...layoutOf(savedPlan), cities, mines: [at(100 + metres), at(2100)] };
    return game.client.call("PUT /api/games/{game}/field", { path, body: { site, layout, seed: 1 } });
  };
  await placeFirstMine(toFirstMine);
  await game.do({ do: "start" });
  const flags = async () => (await game.client.call("GET /api/games/{game}/far-apart", { path })).flags;
  return { game, flags, placeFirstMine, ...players };
}

const take = (mine: number) => ({ do: "take_resource", mine }) as const;
const deposit = { do: "deposit", city: "west" } as const;

test("the inbox has acts and fights too far apart, until they are dismissed", async ({
  server,
  openDesk,
}) => {
  const { game, flags, Ana, Bea, Cid } = await vastGame(server);
  await Ana.do(take(2), deposit);
  const inbox = panel(await openDesk(game), "Inbox");
  await expect(inbox).toContainText(/Ana: two acts far apart.*Mine 2.*West City.*2,?000 m in \d+ s/);
  await button(inbox, "Dismiss").click();
  await expect(inbox).not.toContainText("far apart");

  await Cid.do(take(2));
  await game.do({ do: "correct_hero", hero: Ana.hero, army: [5, 0, 0, 0, 0], reason: "To fight" });
  await Ana.do({ do: "attack", target: Cid.hero });
  await expect(inbox).toContainText(/Ana and Cid: a fight.*2,?000 m apart/);

  // A time to come counts as now.
  await Bea.do(take(1), { ...deposit, done_ms: 9e9 });
  const before = await flags();
  expect(before.map(({ metres }) => metres)).toEqual([1000, 2000]);
  await server.kill();
  await server.restart();
  expect(await flags()).toEqual(before);
  await restartWith(server, "format-2-far-apart.sql", { ENTRY: String(before[0]?.entry) });
  expect(await flags()).toEqual(before.slice(1));
});

test("a pause, a void, a bot and another's hand raise no flag", async ({ server }) => {
  const { game, flags, Ana, Bea } = await vastGame(server);
  await game.do({ do: "lend", hero: Bea.hero, to: Ana.hero });
  await Bea.do(take(1));
  await Ana.do({ ...deposit, as: Bea.hero });
  await Bea.do(take(2));
  await game.do({ ...deposit, as: Bea.hero });
  await Bea.do(take(1), { ...deposit, done_ms: 0 });
  expect(await flags()).toEqual([]);

  await Ana.do(take(1), deposit);
  const [flag] = await flags();
  await game.do({ do: "void", entry: flag?.entry ?? 0, reason: "A slip" });
  await game.do({ do: "pause" }, { do: "resume" });
  // The first of these has a clock that missed the pause.
  await Ana.do({ ...deposit, done_ms: 9e9 }, { ...take(2), done_ms: 9e9 }, deposit);
  await game.do({ do: "pause" }, { do: "resume" });
  await Ana.do(take(1));
  expect(await flags()).toEqual([]);
});

test("acts from an outbox are judged by when they were done, on the present plan", async ({ server }) => {
  const { game, flags, placeFirstMine, Ana, Bea } = await vastGame(server, 25);
  await expect.poll(async () => (await game.view()).time_ms).toBeGreaterThan(700);
  await Ana.do({ ...take(1), done_ms: 100 }, { ...deposit, done_ms: 700 });
  await Bea.do({ ...take(1), done_ms: 100 }, { ...deposit, done_ms: 300 });
  expect(await flags()).toMatchObject([
    { from: { hero: Bea.hero, at_ms: 100 }, to: { at_ms: 300 }, metres: 25 },
  ]);
  await placeFirstMine(500);
  expect(await flags()).toMatchObject([{ metres: 500 }, { metres: 500 }]);
});
