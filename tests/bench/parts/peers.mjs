import { Load, median, percentile } from "../load.mjs";
import { atLeast, atMost, figure, printTable } from "../report.mjs";
import { startBoardgame } from "../servers/boardgame.mjs";
import { startColyseus } from "../servers/colyseus.mjs";
import { startFloor } from "../servers/floor.mjs";
import { Heraldo } from "../servers/heraldo.mjs";

const GAMES = 64;
const HEROES = 16;
const PER_SECOND = 500;
const ROUNDS = 3;
// Heraldo tells these commands to the sender's side alone. The others get a room for each side, and so have the
// same recipients with no secrets to keep.
const SIDES = 2 * GAMES;
const MATES = HEROES / 2;

async function startHeraldo() {
  const heraldo = await Heraldo.start();
  return { server: heraldo.server, phones: await heraldo.fill(GAMES, HEROES) };
}

const CONTESTANTS = {
  heraldo: { name: "Heraldo", start: startHeraldo },
  floor: { name: "The floor", start: () => startFloor(SIDES, MATES) },
  wideFloor: { name: "The floor, sending to all 16", start: () => startFloor(GAMES, HEROES) },
  colyseus: { name: "Colyseus, default 50 ms patches", start: () => startColyseus(SIDES, MATES) },
  eagerColyseus: { name: "Colyseus, 1 ms patches", start: () => startColyseus(SIDES, MATES, 1) },
  boardgame: {
    name: "boardgame.io, a quarter of the load",
    start: () => startBoardgame(SIDES / 4, MATES),
    perSecond: PER_SECOND / 4,
  },
};

async function measure({ start, perSecond = PER_SECOND }, seconds) {
  const { server, phones } = await start();
  const load = new Load(server, phones, perSecond);
  await load.warmUp();
  const { cpu, sightings } = await load.run(seconds);
  const memory = server.peakMebibytes();
  await server.stop();
  return { cpu, seen: median(sightings), slowest: percentile(sightings, 0.99), memory };
}

/** They take turns and each gets its medians, so that a bad minute on a shared disk decides nothing. */
async function measureAll(seconds) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const round = {};
    for (const [key, contestant] of Object.entries(CONTESTANTS))
      round[key] = await measure(contestant, seconds);
    rounds.push(round);
  }
  const mediansOf = (key) => {
    const middle = (what) => median(rounds.map((round) => round[key][what]));
    return { cpu: middle("cpu"), seen: middle("seen"), slowest: middle("slowest"), memory: middle("memory") };
  };
  return Object.fromEntries(Object.keys(CONTESTANTS).map((key) => [key, mediansOf(key)]));
}

export async function peers(seconds) {
  const results = await measureAll(seconds);
  const { heraldo, floor, wideFloor, colyseus, boardgame } = results;
  const rows = [["Server", "CPU a command", "Change seen, median", "99th percentile", "Peak memory"]];
  for (const [key, { cpu, seen, slowest, memory }] of Object.entries(results)) {
    const delays = [figure(seen, "ms"), figure(slowest, "ms")];
    rows.push([CONTESTANTS[key].name, figure(cpu, "µs"), ...delays, figure(memory, "MiB")]);
  }
  printTable(`${GAMES} games of ${HEROES}, ${PER_SECOND} commands a second`, rows);

  const leanestPeer = Math.min(colyseus.memory, boardgame.memory);
  return [
    atMost("CPU against the floor", heraldo.cpu / floor.cpu, 1.25, "×"),
    atMost("CPU against the floor sending to all 16", heraldo.cpu / wideFloor.cpu, 1.25, "×"),
    atMost("CPU against boardgame.io", heraldo.cpu / boardgame.cpu, 0.25, "×"),
    atMost("CPU against Colyseus", heraldo.cpu / colyseus.cpu, 1, "×"),
    atLeast("A change is seen sooner than with Colyseus", colyseus.seen / heraldo.seen, 25, "×"),
    atMost("Memory against the leaner peer", heraldo.memory / leanestPeer, 0.33, "×"),
  ];
}
