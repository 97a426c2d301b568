import { Load, median, timed } from "../load.mjs";
import { copyLongGame, HEROES, LONG_GAME, LONGEST_GAME, resumeLongGame } from "../long-game.mjs";
import { seconds, sized } from "../options.mjs";
import { atMost, count, figure, printTable } from "../report.mjs";

const PER_SECOND = 400;
const VOID_DEPTH = sized(1000);
const REPEATS = 3;

async function playOn(entries) {
  const { heraldo, game } = await resumeLongGame(entries);
  const load = new Load(heraldo.server, await game.connect(), PER_SECOND);
  await load.warmUp();
  return { heraldo, game, load, costs: [] };
}

async function timeVoid(game) {
  await game.fastForward(VOID_DEPTH + 100);
  const { entries } = await game.call(`entries?before=${(await game.lastEntry()).entry - VOID_DEPTH}`);
  // No later command rests on this one, so all are decided again and stand.
  const { entry } = entries.findLast(({ command }) => command.to === "army");
  return timed(() => game.rule({ do: "void", entry, reason: "For the benchmark" }));
}

async function timeLoading() {
  const { heraldo, game } = await copyLongGame(LONGEST_GAME);
  const time = await timed(() => game.call("view"));
  await heraldo.server.stop();
  return time;
}

export async function run() {
  const both = [await playOn(LONG_GAME), await playOn(LONGEST_GAME)];
  // They take turns, since the machine's own pace drifts.
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const { load, costs } of both) costs.push((await load.run(seconds / 2)).cpu);
  }
  const [short, long] = both.map(({ costs }) => median(costs));
  const voids = [];
  while (voids.length < REPEATS) voids.push(await timeVoid(both[1].game));
  for (const { heraldo } of both) await heraldo.server.stop();
  const loads = [];
  while (loads.length < REPEATS) loads.push(await timeLoading());

  const [usual, tenfold] = [count(LONG_GAME), count(LONGEST_GAME)];
  printTable(`One long game of ${HEROES}, ${PER_SECOND} commands a second`, [
    ["What", `Cost, median of ${REPEATS}`],
    [`CPU a command from entry ${usual}`, figure(short, "µs")],
    [`CPU a command from entry ${tenfold}`, figure(long, "µs")],
    [`A void ${count(VOID_DEPTH)} entries back`, figure(median(voids), "ms")],
    [`Loading ${tenfold} entries`, figure(median(loads), "ms")],
  ]);
  return [
    atMost(`CPU a command at entry ${tenfold} against entry ${usual}`, long / short, 1.15, "×"),
    atMost(`A void ${count(VOID_DEPTH)} entries back`, median(voids), 100, "ms"),
    atMost("Loading, for each 100,000 entries", (median(loads) * 100_000) / LONGEST_GAME, 1000, "ms"),
  ];
}
