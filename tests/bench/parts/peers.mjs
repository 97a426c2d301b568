import { Load, median, percentile } from "../load.mjs";
import { atLeast, atMost, figure, printTable } from "../report.mjs";
import { startBoardgame } from "../servers/boardgame.mjs";
import { startColyseus } from "../servers/colyseus.mjs";
import { startFloor } from "../servers/floor.mjs";
import { Heraldo } from "../servers/heraldo.mjs";

const GAMES = 64;
const HEROES = 16;
const PER_SECOND = 500;
// Heraldo tells these commands to the sender's side alone. The others get a room for each side, and so have the
// same recipients with no secrets to keep.
const SIDES = 2 * GAMES;
const MATES = HEROES / 2;

async function startHeraldo() {
  const heraldo = await Heraldo.start();
  return { server: heraldo.server, phones: await heraldo.fill(GAMES, HEROES) };
}

export async function peers(seconds) {
  const rows = [["Server", "CPU a command", "Change seen, median", "99th percentile", "Peak memory"]];
  const measure = async (name, starting, perSecond = PER_SECOND) => {
    const { server, phones } = await starting;
    const load = new Load(server, phones, perSecond);
    await load.warmUp();
    const { cpu, sightings } = await load.run(seconds);
    const [seen, memory] = [median(sightings), server.peakMebibytes()];
    await server.stop();
    const slowest = percentile(sightings, 0.99);
    rows.push([name, figure(cpu, "µs"), figure(seen, "ms"), figure(slowest, "ms"), figure(memory, "MiB")]);
    return { cpu, seen, memory };
  };

  const heraldo = await measure("Heraldo", startHeraldo());
  const floor = await measure("The floor", startFloor(SIDES, MATES));
  const wideFloor = await measure("The floor, sending to all 16", startFloor(GAMES, HEROES));
  const colyseus = await measure("Colyseus, default 50 ms patches", startColyseus(SIDES, MATES));
  await measure("Colyseus, 1 ms patches", startColyseus(SIDES, MATES, 1));
  const boardgame = await measure(
    "boardgame.io, a quarter of the load",
    startBoardgame(SIDES / 4, MATES),
    PER_SECOND / 4,
  );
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
