import { setTimeout as sleep } from "node:timers/promises";
import { GAMES, HEROES, PER_SECOND } from "../contestants.mjs";
import { Load, median, timed } from "../load.mjs";
import { copyLongGame, LONGEST_GAME } from "../long-game.mjs";
import { seconds } from "../options.mjs";
import { atMost, count, figure, gamesOf, printTable } from "../report.mjs";

const TURNS = 5;

const ageOfCopy = async (spare) => (await spare.call("server")).spare_of.age_ms;

async function startServer() {
  const { heraldo } = await copyLongGame(LONGEST_GAME);
  const load = new Load(heraldo.server, await heraldo.fill(GAMES, HEROES), PER_SECOND);
  await load.warmUp();
  return { heraldo, load, costs: [] };
}

/** Two servers with the same games take turns under the same load, one of them with a spare. */
export async function run() {
  const [alone, followed] = [await startServer(), await startServer()];
  const spare = await followed.heraldo.startSpare();
  const firstCopyMs = await timed(async () => {
    while ((await ageOfCopy(spare)) === null) await sleep(20);
  });
  let oldest = 0;
  const watch = setInterval(async () => {
    const age = await ageOfCopy(spare);
    oldest = Math.max(oldest, age);
  }, 100);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { load, costs } of [alone, followed]) costs.push((await load.run(seconds / 2)).cpu);
  }
  clearInterval(watch);
  for (const { heraldo } of [alone, followed]) await heraldo.server.stop();
  const takeOverMs = await timed(() => spare.call("spare/take-over", {}));

  const [without, withSpare] = [median(alone.costs), median(followed.costs)];
  printTable(`A spare: ${gamesOf(GAMES, HEROES)} and one of ${count(LONGEST_GAME)} entries`, [
    ["What", "Cost"],
    [`CPU a command with no spare, median of ${TURNS}`, figure(without, "µs")],
    [`CPU a command with a spare, median of ${TURNS}`, figure(withSpare, "µs")],
    ["The copy's greatest age", figure(oldest, "ms")],
    ["The first whole copy", figure(firstCopyMs, "ms")],
    ["Taking over", figure(takeOverMs, "ms")],
  ]);
  return [
    atMost("CPU with a spare against without", withSpare / without, 1.1, "×"),
    atMost("The age of a spare's copy", oldest, 5000, "ms"),
  ];
}
