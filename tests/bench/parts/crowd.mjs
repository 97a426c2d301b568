import { setTimeout as sleep } from "node:timers/promises";
import { Load, median, percentile } from "../load.mjs";
import { atMost, count, figure, printTable } from "../report.mjs";
import { startFloor } from "../servers/floor.mjs";
import { Heraldo, markOf } from "../servers/heraldo.mjs";

const HEROES = 200;
// Each phone keeps the pace that it has in the games of 16.
const PER_SECOND = 100;
// A tap from each player every ten seconds, which is still a frantic game.
const PLAYING_PACE = 20;
const TRADE_SECONDS = 1;

async function measureAcks(server, phones, seconds) {
  // SQLite's log has to reach its full size first: while it grows, a commit costs more.
  await new Load(server, phones, 5 * PER_SECOND).stagger();
  const load = new Load(server, phones, PER_SECOND);
  await load.warmUp();
  const { acks, cpu } = await load.run(seconds);
  const mebibytes = server.peakMebibytes();
  await server.stop();
  return { acks, cpu, mebibytes };
}

/** Game time less this process's clock. It errs on the high side, so that timers can only seem later. */
async function clockOffset(game) {
  let onPong;
  const socket = await game.openSocket((bytes) => {
    const message = JSON.parse(bytes);
    if (message.type === "pong") onPong(message);
  });
  let offset = Number.POSITIVE_INFINITY;
  for (let ping = 0; ping < 500; ping++) {
    const pong = await new Promise((resolve) => {
      onPong = resolve;
      socket.send(JSON.stringify({ type: "ping", sent: performance.now() }));
    });
    offset = Math.min(offset, pong.time_ms + 1 - pong.sent);
  }
  socket.terminate();
  return offset;
}

/** Everyone trades at the market over and over. Gives how late each trade's end reached its hero's phone. */
async function measureTimers(seconds) {
  const heraldo = await Heraldo.start();
  const game = await heraldo.startGame(HEROES, { seconds: { trade: TRADE_SECONDS }, loose_resources: true });
  for (const city of new Set(game.players.map(({ place }) => place.city))) {
    await game.rule({ do: "correct_city", city, buildings: { market: 1 }, reason: "For the timers" });
  }
  for (const player of game.players) {
    player.mark = markOf(player.hero);
    player.phone.round = [{ do: "trade", city: player.place.city }];
  }
  const offset = await clockOffset(game);
  let lateness = [];
  const phones = await game.connect((player, patch) => {
    if (!patch.includes(player.mark)) return;
    const now = performance.now() + offset;
    const { job } = JSON.parse(patch).changes.find(({ path }) => path[1] === player.hero).value;
    if (player.job && !job) lateness.push(now - player.job.until_ms);
    player.job = job;
  });
  const latenessAt = async (perSecond, length) => {
    lateness = [];
    await new Load(heraldo.server, phones, perSecond).run(length);
    await sleep(1.2 * TRADE_SECONDS * 1000);
    return lateness;
  };
  await latenessAt(PER_SECOND / 2, 4);
  const flatOut = await latenessAt(PER_SECOND / 2, seconds);
  const inPlay = await latenessAt(PLAYING_PACE, 2.5 * seconds);
  await heraldo.server.stop();
  return { flatOut, inPlay };
}

export async function crowd(seconds) {
  const heraldo = await Heraldo.start();
  const game = await measureAcks(heraldo.server, await heraldo.fill(1, HEROES), seconds);
  const alone = await startFloor(HEROES, 1);
  const floor = await measureAcks(alone.server, alone.phones, seconds);
  const { flatOut, inPlay } = await measureTimers(seconds);

  const row = (name, delays) => [name, figure(median(delays), "ms"), figure(percentile(delays, 0.99), "ms")];
  printTable(`One game of ${HEROES}`, [
    ["Delay", "Median", "99th percentile"],
    row("A round trip and a commit, on the floor", floor.acks),
    row(`Heraldo's ack, ${PER_SECOND} commands a second`, game.acks),
    row(`A deadline to its hero's phone: ${count(inPlay.length)} timers, ${PLAYING_PACE} a second`, inPlay),
    row(`The same: ${count(flatOut.length)} timers, ${PER_SECOND / 2} a second`, flatOut),
  ]);
  return [
    atMost(
      "Game of 200: ack against a round trip and a commit",
      median(game.acks) / median(floor.acks),
      2,
      "×",
    ),
    atMost("Game of 200: peak memory", game.mebibytes * 1.048576, 30, "MB"),
    atMost(
      `Game of 200: ${PLAYING_PACE} timers a second, 99th percentile`,
      percentile(inPlay, 0.99),
      5,
      "ms",
    ),
  ];
}
