import { CONTESTANTS, GAMES, HEROES, measure, PER_SECOND } from "../contestants.mjs";
import { median } from "../load.mjs";
import { seconds } from "../options.mjs";
import { atLeast, atMost, figure, gamesOf, printTable } from "../report.mjs";

const CLOSEST = ["shallow", "floor", "colyseus"];
const TURNS = [...Object.keys(CONTESTANTS), ...CLOSEST, ...CLOSEST];

/** They take turns and each gets its medians, so that a bad minute on a shared disk decides nothing. */
async function measureAll() {
  const turns = [];
  for (const key of TURNS) {
    turns.push({ key, ...(await measure(CONTESTANTS[key], GAMES, seconds)) });
    await turns.at(-1).server.stop();
  }
  const mediansOf = (key) => {
    const middle = (what) => median(turns.filter((turn) => turn.key === key).map((turn) => turn[what]));
    return { cpu: middle("cpu"), seen: middle("seen"), slowest: middle("slowest"), memory: middle("memory") };
  };
  return Object.fromEntries(Object.keys(CONTESTANTS).map((key) => [key, mediansOf(key)]));
}

export async function run() {
  const results = await measureAll();
  const { heraldo, shallow, floor, wideFloor, colyseus, boardgame } = results;
  const rows = [["Server", "CPU a command", "Change seen, median", "99th percentile", "Peak memory"]];
  for (const [key, { cpu, seen, slowest, memory }] of Object.entries(results)) {
    const delays = [figure(seen, "ms"), figure(slowest, "ms")];
    rows.push([CONTESTANTS[key].name, figure(cpu, "µs"), ...delays, figure(memory, "MB")]);
  }
  printTable(`Beside other servers: ${gamesOf(GAMES, HEROES)}, ${PER_SECOND} commands a second`, rows);

  const leanestPeer = Math.min(colyseus.memory, boardgame.memory);
  return [
    atMost("CPU against the floor", shallow.cpu / floor.cpu, 1.25, "×"),
    atMost("CPU against the floor, with deep patches", heraldo.cpu / floor.cpu, 1.25, "×"),
    atMost("CPU against the floor sending to all 16", shallow.cpu / wideFloor.cpu, 1.25, "×"),
    atMost("CPU against boardgame.io", shallow.cpu / boardgame.cpu, 0.25, "×"),
    atMost("CPU against Colyseus", shallow.cpu / colyseus.cpu, 1, "×"),
    atLeast("A change is seen sooner than with Colyseus", colyseus.seen / shallow.seen, 25, "×"),
    atMost("Memory against the leaner peer", shallow.memory / leanestPeer, 0.33, "×"),
  ];
}
