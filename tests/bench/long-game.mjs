import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sized } from "./options.mjs";
import { plainRound } from "./phone.mjs";
import { copyOfFolder, dataRoot } from "./server.mjs";
import { ENDLESS_MINES, Game } from "./servers/game.mjs";
import { Heraldo } from "./servers/heraldo.mjs";

export const HEROES = 16;
export const LONG_GAME = sized(10_000);
export const LONGEST_GAME = sized(100_000);
export const EARLY_ENTRIES = 45;

const notesIn = (folder) => join(folder, "bench.json");

async function makeLongGame(entries, folder) {
  const heraldo = await Heraldo.start();
  const game = await heraldo.startGame(HEROES);
  // No later command rests on these, so after a void of one all are decided again and stand.
  const early = [];
  while (early.length < EARLY_ENTRIES) {
    await game.rule({
      do: "refill_mine",
      mine: 1,
      stock: ENDLESS_MINES.mine_stock - early.length - 1,
      reason: "To void",
    });
    early.push((await game.lastEntry()).entry);
  }
  // In whole rounds, so that whoever opens the game can begin the next.
  const round = HEROES * plainRound.length;
  await game.fastForward(round * Math.max(1, Math.round((entries - early.at(-1)) / round)));
  await heraldo.server.stop("SIGTERM");
  const players = game.players.map(({ hero, token }) => ({ hero, token }));
  writeFileSync(notesIn(heraldo.data), JSON.stringify({ id: game.id, players, early }));
  renameSync(heraldo.data, folder);
}

/**
 * A server of its own with a game of about so many entries, which is played only once in a run. The server has not
 * loaded it yet. `voidEarly` gives a command that voids one of its first entries, another each time.
 */
export async function copyLongGame(entries) {
  const folder = join(dataRoot, `game-of-${entries}`);
  if (!existsSync(folder)) await makeLongGame(entries, folder);
  const { id, players, early } = JSON.parse(readFileSync(notesIn(folder)));
  const heraldo = await Heraldo.start(copyOfFolder(folder));
  const voidEarly = () => ({ do: "void", entry: early.shift(), reason: "For the benchmark" });
  return { heraldo, game: new Game(heraldo, id, players), voidEarly };
}

/** The same, loaded and running. */
export async function resumeLongGame(entries) {
  const copy = await copyLongGame(entries);
  await copy.game.rule({ do: "resume" });
  await copy.game.takeSides();
  return copy;
}
