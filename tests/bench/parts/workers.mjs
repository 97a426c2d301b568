import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { median, timed } from "../load.mjs";
import { HEROES, LONG_GAME, LONGEST_GAME, resumeLongGame } from "../long-game.mjs";
import { atMost, count, figure, printTable } from "../report.mjs";
import { root } from "../server.mjs";

const REPEATS = 3;
const HEAD_START_MS = 50;
const site = JSON.parse(readFileSync(join(root, "tests/field/sites/lake-park.json")));

async function medianTimes(jobs) {
  const medians = [];
  for (const job of jobs) {
    const times = [];
    while (times.length < REPEATS) times.push(await timed(job));
    medians.push(median(times));
  }
  return medians;
}

/** Has one replay after another built for as long as `task` takes. The last is not waited for. */
async function besideReplays(game, task) {
  let isOver = false;
  const keepBuilding = async () => {
    while (!isOver) {
      await game.heraldo.callAndDiscard(game.path("replay"));
      // The server keeps a replay until its game has another entry.
      await game.fastForward(1);
    }
  };
  const outcome = await Promise.race([keepBuilding(), sleep(HEAD_START_MS).then(task)]);
  isOver = true;
  return outcome;
}

async function measure(entries) {
  const { heraldo, game } = await resumeLongGame(entries);
  const other = await heraldo.startGame(HEROES);
  const jobs = {
    "A field's plan": () => other.call("field", { site, seed: 1 }),
    "A backup": () => heraldo.call("backups", {}),
  };
  const timeJobs = () => medianTimes(Object.values(jobs));
  const alone = await timeJobs();
  const beside = await besideReplays(game, timeJobs);
  await heraldo.server.stop();
  return Object.keys(jobs).map((name, job) => ({
    name: `${name}: ${count(entries)} entries`,
    alone: alone[job],
    beside: beside[job],
  }));
}

export async function run() {
  const rows = [...(await measure(LONG_GAME)), ...(await measure(LONGEST_GAME))];
  printTable(`While a replay is built, medians of ${REPEATS}`, [
    ["What", "Alone", "Beside the replay"],
    ...rows.map(({ name, alone, beside }) => [name, figure(alone, "ms"), figure(beside, "ms")]),
  ]);
  return rows.map(({ name, alone, beside }) =>
    atMost(`${name}, beside a replay against alone`, beside / alone, 2, "×"),
  );
}
