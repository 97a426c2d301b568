import { Load, median, percentile } from "./load.mjs";
import { sized } from "./options.mjs";
import { startBoardgame } from "./servers/boardgame.mjs";
import { startColyseus } from "./servers/colyseus.mjs";
import { startFloor } from "./servers/floor.mjs";
import { Heraldo } from "./servers/heraldo.mjs";

export const GAMES = sized(64);
export const HEROES = 16;
export const PER_SECOND = sized(500);
// Heraldo tells these commands to the sender's side alone. The others get a room for each side, and so have the
// same recipients with no secrets to keep.
const MATES = HEROES / 2;

async function startHeraldo(games, patchDepth) {
  const heraldo = await Heraldo.start();
  return { server: heraldo.server, phones: await heraldo.fill(games, HEROES, patchDepth) };
}

export const CONTESTANTS = {
  heraldo: { name: "Heraldo", start: startHeraldo },
  shallow: { name: "Heraldo, with no `patch_depth`", start: (games) => startHeraldo(games, null) },
  floor: { name: "The floor", start: (games) => startFloor(2 * games, MATES) },
  wideFloor: { name: "The floor, sending to all 16", start: (games) => startFloor(games, HEROES) },
  colyseus: { name: "Colyseus, default 50 ms patches", start: (games) => startColyseus(2 * games, MATES) },
  eagerColyseus: { name: "Colyseus, 1 ms patches", start: (games) => startColyseus(2 * games, MATES, 1) },
  boardgame: {
    name: "boardgame.io, a quarter of the load",
    start: (games) => startBoardgame(Math.ceil(games / 2), MATES),
    perSecond: PER_SECOND / 4,
  },
};

/** Starts its server, and leaves that for the caller to stop. */
export async function measure({ start, perSecond = PER_SECOND }, games, seconds) {
  const { server, phones } = await start(games);
  const load = new Load(server, phones, perSecond);
  await load.warmUp();
  const { cpu, sightings } = await load.run(seconds);
  const memory = server.peakMemory();
  return { server, cpu, seen: median(sightings), slowest: percentile(sightings, 0.99), memory };
}
