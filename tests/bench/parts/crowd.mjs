import { setTimeout as sleep } from "node:timers/promises";
import { Load, median, percentile } from "../load.mjs";
import { seconds, sized } from "../options.mjs";
import { atMost, count, figure, gamesOf, printTable } from "../report.mjs";
import { startFloor } from "../servers/floor.mjs";
import { Heraldo } from "../servers/heraldo.mjs";
import { markOf } from "../servers/link.mjs";

const HEROES = 200;
// Each phone keeps the pace that it has in the games of 16.
const PER_SECOND = 100;
// A tap from each player of one game every ten seconds, which is still frantic.
const TIMERS_A_SECOND = 20;
const TRADE_SECONDS = 1;

/** SQLite's log has to reach its full size first: while it grows, a commit costs more. */
async function warmedFloor() {
  const floor = await startFloor(HEROES / 2, 1);
  await new Load(floor.server, floor.phones, 5 * PER_SECOND).warmUp();
  return floor;
}

/** The acks' delays. The floor has fewer phones, so its commands are drawn for other moments. */
async function loadBoth(floor, { server, phones }, perSecond, length) {
  const loads = [new Load(floor.server, floor.phones, perSecond), new Load(server, phones, perSecond)];
  const [commits, own] = await Promise.all(loads.map((load) => load.run(length)));
  return { commits: commits.acks, acks: own.acks };
}

async function measureAcks(floor) {
  const heraldo = await Heraldo.start();
  const crowd = { server: heraldo.server, phones: await heraldo.fill(1, HEROES) };
  await new Load(crowd.server, crowd.phones, PER_SECOND).warmUp();
  const delays = await loadBoth(floor, crowd, PER_SECOND, seconds);
  await heraldo.server.stop();
  return delays;
}

/** Game time less this process's clock. It errs on the high side, so that timers can only seem later. */
async function clockOffset(game) {
  const link = await game.link().open();
  let offset = Number.POSITIVE_INFINITY;
  for (let ping = 0; ping < 500; ping++) {
    const sent = performance.now();
    offset = Math.min(offset, (await link.ping()).time_ms + 1 - sent);
  }
  link.drop();
  return offset;
}

/** The phones of a game in which everyone trades. `onEnd` gets how late a trade's end reached its hero's phone. */
async function startTrading(heraldo, onEnd) {
  const game = await heraldo.startGame(HEROES, { seconds: { trade: TRADE_SECONDS }, loose_resources: true });
  for (const city of new Set(game.players.map((player) => player.city))) {
    await game.rule({ do: "correct_city", city, buildings: { market: 1 }, reason: "For the timers" });
  }
  for (const player of game.players) {
    player.mark = markOf(player.hero);
    player.phone.round = [{ do: "trade", city: player.city }];
  }
  const offset = await clockOffset(game);
  return game.connect((player, patch) => {
    if (!patch.includes(player.mark)) return;
    const now = performance.now() + offset;
    for (const { path, value } of JSON.parse(patch).changes) {
      if (path[1] !== player.hero || (path.length > 2 && path[2] !== "job")) continue;
      const job = path.length === 2 ? value.job : value;
      if (player.job && !job) onEnd(now - player.job.until_ms);
      player.job = job;
    }
  });
}

async function measureTimers(floor, games) {
  const heraldo = await Heraldo.start();
  let lateness = [];
  const crowd = { server: heraldo.server, phones: [] };
  for (let game = 0; game < games; game++) {
    crowd.phones.push(...(await startTrading(heraldo, (late) => lateness.push(late))));
  }
  const lastTrade = () => sleep(1.2 * TRADE_SECONDS * 1000);
  await new Load(crowd.server, crowd.phones, PER_SECOND / 2).run(3).then(lastTrade);
  lateness = [];
  const { commits } = await loadBoth(floor, crowd, TIMERS_A_SECOND, 4 * seconds);
  await lastTrade();
  await heraldo.server.stop();
  return { name: gamesOf(games, HEROES), lateness, commits };
}

export async function run() {
  const floor = await warmedFloor();
  const { acks, commits } = await measureAcks(floor);
  const timers = [await measureTimers(floor, 1), await measureTimers(floor, sized(10))];

  const slowest = (delays) => percentile(delays, 0.99);
  const cells = (delays) => [figure(median(delays), "ms"), figure(slowest(delays), "ms")];
  const row = (name, own, beside) => [name, count(own.length), ...cells(own), ...cells(beside)];
  printTable(`Acks and timers in games of ${HEROES}`, [
    ["Delay", "Samples", "Median", "99th percentile", "A commit, median", "A commit, 99th percentile"],
    row(`An ack: ${gamesOf(1, HEROES)}, ${PER_SECOND} a second`, acks, commits),
    ...timers.map((each) =>
      row(`A timer: ${each.name}, ${TIMERS_A_SECOND} a second`, each.lateness, each.commits),
    ),
  ]);
  return [
    atMost(`An ack against a commit, medians: ${gamesOf(1, HEROES)}`, median(acks) / median(commits), 2, "×"),
    ...timers.map((each) => {
      const ratio = slowest(each.lateness) / slowest(each.commits);
      return atMost(`A timer against a commit, 99th percentiles: ${each.name}`, ratio, 2, "×");
    }),
  ];
}
