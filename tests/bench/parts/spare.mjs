import { setTimeout as sleep } from "node:timers/promises";
import { Load, median } from "../load.mjs";
import { atMost, figure, printTable } from "../report.mjs";
import { Heraldo } from "../servers/heraldo.mjs";

const GAMES = 64;
const HEROES = 16;
const PER_SECOND = 500;
const OLD_ENTRIES = 100_000;
const TURNS = 7;

const statusOf = async (spare) => (await spare.call("server")).spare_of;

async function startServer({ entries, hasSpare }) {
  const heraldo = await Heraldo.start();
  if (entries > 0) await (await heraldo.startGame(HEROES)).fastForward(entries);
  const load = new Load(heraldo.server, await heraldo.fill(GAMES, HEROES), PER_SECOND);
  const spare = hasSpare ? await heraldo.startSpare() : null;
  const began = performance.now();
  while (spare && (await statusOf(spare)).age_ms === null) await sleep(20);
  const firstCopyMs = performance.now() - began;
  await load.warmUp();
  return { heraldo, load, spare, firstCopyMs, costs: [], ages: [] };
}

async function takeTurn({ load, spare, costs, ages }, seconds) {
  const watch = spare && setInterval(async () => ages.push((await statusOf(spare)).age_ms), 100);
  costs.push((await load.run(seconds)).cpu);
  clearInterval(watch);
}

/** Two servers with the same games take turns under the same load, one of them with a spare. */
async function compare(entries, seconds) {
  const alone = await startServer({ entries, hasSpare: false });
  const followed = await startServer({ entries, hasSpare: true });
  for (let turn = 0; turn < TURNS; turn++) {
    for (const each of [alone, followed]) await takeTurn(each, seconds / 2);
  }
  await alone.heraldo.server.stop();
  await followed.heraldo.server.stop();
  const began = performance.now();
  await followed.spare.call("spare/take-over", {});
  const takeOverMs = performance.now() - began;
  await followed.spare.server.stop();
  const [without, withSpare] = [median(alone.costs), median(followed.costs)];
  return { without, withSpare, oldest: Math.max(...followed.ages), takeOverMs, ...followed };
}

export async function spare(seconds) {
  const results = [await compare(0, seconds), await compare(OLD_ENTRIES, seconds)];
  const row = (name, what, unit) => [name, ...results.map((result) => figure(result[what], unit))];
  printTable(`A spare, with ${GAMES} games of ${HEROES} and ${PER_SECOND} commands a second`, [
    ["What", "A new database", "With 100,000 entries more"],
    row("CPU a command with no spare", "without", "µs"),
    row("CPU a command with a spare", "withSpare", "µs"),
    row("The copy's greatest age", "oldest", "ms"),
    row("The first whole copy", "firstCopyMs", "ms"),
    row("Taking over", "takeOverMs", "ms"),
  ]);
  const worst = (of) => Math.max(...results.map(of));
  return [
    atMost(
      "CPU with a spare against without",
      worst((each) => each.withSpare / each.without),
      1.1,
      "×",
    ),
    atMost(
      "The age of a spare's copy",
      worst((each) => each.oldest),
      5000,
      "ms",
    ),
  ];
}
