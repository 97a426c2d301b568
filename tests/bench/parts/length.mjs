import { Load, median } from "../load.mjs";
import { atMost, count, figure, printTable } from "../report.mjs";
import { Heraldo } from "../servers/heraldo.mjs";

const HEROES = 16;
const PER_SECOND = 400;
const SHORT_GAME = 5000;
const LONG_GAME = 100_000;
const VOID_DEPTH = 1000;
const REPEATS = 5;

async function timed(task) {
  const began = performance.now();
  await task();
  return performance.now() - began;
}

const lastEntry = async (game) => (await game.call("entries?limit=1")).last;

/** A server of its own, with a game played on to so many entries. */
async function playTo(entries) {
  const heraldo = await Heraldo.start();
  // Another game brings SQLite's log to its full size: while it grows, a commit costs more.
  await new Load(heraldo.server, await heraldo.fill(1, HEROES), PER_SECOND).warmUp();
  const game = await heraldo.startGame(HEROES);
  const load = new Load(heraldo.server, await game.connect(), PER_SECOND);
  await load.stagger();
  await game.fastForward(entries - (await lastEntry(game)));
  return { heraldo, game, load };
}

/** The CPU a command under each load, in µs. They take turns, since the machine's own pace drifts. */
async function costsInTurns(loads, seconds) {
  const costs = loads.map(() => []);
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const [index, load] of loads.entries()) costs[index].push((await load.run(seconds / 2)).cpu);
  }
  return costs.map(median);
}

async function timeVoid(game) {
  await game.fastForward(VOID_DEPTH + 100);
  const { entries } = await game.call(`entries?before=${(await lastEntry(game)) - VOID_DEPTH}`);
  // No later command rests on this one, so all are decided again and stand.
  const { entry } = entries.findLast(({ command }) => command.to === "army");
  return timed(() => game.rule({ do: "void", entry, reason: "For the benchmark" }));
}

async function timeLoading(data, id) {
  const heraldo = await Heraldo.start(data);
  const time = await timed(() => heraldo.call(`games/${id}/view`));
  await heraldo.server.stop();
  return time;
}

export async function length(seconds) {
  const { heraldo, game, load } = await playTo(LONG_GAME);
  const other = await playTo(SHORT_GAME);
  const [short, long] = await costsInTurns([other.load, load], seconds);
  await other.heraldo.server.stop();

  const voids = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) voids.push(await timeVoid(game));
  const entries = await lastEntry(game);
  await heraldo.server.stop();
  const loads = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) loads.push(await timeLoading(heraldo.data, game.id));

  printTable(`One long game of ${HEROES}, ${PER_SECOND} commands a second`, [
    ["What", "Cost"],
    [`CPU a command from entry ${count(SHORT_GAME)}, median of ${REPEATS}`, figure(short, "µs")],
    [`CPU a command from entry ${count(LONG_GAME)}, median of ${REPEATS}`, figure(long, "µs")],
    [`A void ${count(VOID_DEPTH)} entries back, median of ${REPEATS}`, figure(median(voids), "ms")],
    [`Loading ${count(entries)} entries, median of ${REPEATS}`, figure(median(loads), "ms")],
  ]);
  return [
    atMost("CPU a command at entry 100,000 against entry 5,000", long / short, 1.15, "×"),
    atMost("A void 1,000 entries back", median(voids), 100, "ms"),
    atMost("Loading, for each 100,000 entries", (median(loads) * LONG_GAME) / entries, 1000, "ms"),
  ];
}
