import { CONTESTANTS, GAMES, HEROES, measure, PER_SECOND } from "../contestants.mjs";
import { idleCost } from "../load.mjs";
import { seconds } from "../options.mjs";
import { atLeast, atMost, count, figure, printTable } from "../report.mjs";

const HEADING = [
  "Server",
  "Phones",
  "CPU a command",
  "Less the idle cost",
  "Idle, of one core",
  "Change seen, median",
  "Peak memory",
];

async function measureWithIdle(contestant, games) {
  const { server, cpu, seen, memory } = await measure(contestant, games, seconds);
  // A whole number of heartbeats.
  const idle = await idleCost(server, 3);
  await server.stop();
  const busy = cpu - idle / PER_SECOND;
  const costs = [figure(cpu, "µs"), figure(busy, "µs"), figure(idle / 10_000, "%")];
  const row = [contestant.name, count(games * HEROES), ...costs, figure(seen, "ms"), figure(memory, "MB")];
  return { cpu, busy, seen, row };
}

export async function run() {
  const few = await measureWithIdle(CONTESTANTS.heraldo, GAMES);
  const many = await measureWithIdle(CONTESTANTS.heraldo, 10 * GAMES);
  const floor = await measureWithIdle(CONTESTANTS.floor, 10 * GAMES);
  const colyseus = await measureWithIdle(CONTESTANTS.colyseus, 10 * GAMES);
  const rows = [few, many, floor, colyseus].map(({ row }) => row);
  printTable(`Ten times the phones, ${PER_SECOND} commands a second`, [HEADING, ...rows]);
  return [
    atMost("Ten times the phones: CPU less the idle cost, against the usual", many.busy / few.busy, 1.5, "×"),
    atMost("Ten times the phones: CPU against the floor", many.cpu / floor.cpu, 1.25, "×"),
    atMost("Ten times the phones: CPU against Colyseus", many.cpu / colyseus.cpu, 1, "×"),
    atLeast("Ten times the phones: seen sooner than with Colyseus", colyseus.seen / many.seen, 25, "×"),
  ];
}
