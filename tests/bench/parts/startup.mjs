import { statSync } from "node:fs";
import { join } from "node:path";
import { inParallel, median } from "../load.mjs";
import { sized } from "../options.mjs";
import { atMost, count, figure, printTable } from "../report.mjs";
import { Heraldo } from "../servers/heraldo.mjs";

const MANY_GAMES = sized(300);
const HEROES = 8;
const COMMANDS = 200;
const REPEATS = 15;

/** A data folder with so many finished games. */
async function archive(games) {
  const heraldo = await Heraldo.start();
  await inParallel(Array(games).fill(HEROES), 4, async (heroes) => {
    const game = await heraldo.startGame(heroes);
    await game.fastForward(COMMANDS);
    await game.rule({ do: "end" });
  });
  await heraldo.server.stop("SIGTERM");
  return { games, data: heraldo.data, times: [] };
}

export async function run() {
  const archives = [await archive(1), await archive(MANY_GAMES)];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const { data, times } of archives) {
      const { server } = await Heraldo.start(data);
      times.push(server.startUpMs);
      await server.stop();
    }
  }
  const row = ({ games, data, times }) => [
    count(games),
    figure(statSync(join(data, "heraldo.db")).size / 1e6, "MB"),
    figure(median(times), "ms"),
  ];
  printTable("Start-up", [
    ["Finished games", "Database", `Until it listens, median of ${REPEATS}`],
    ...archives.map(row),
  ]);
  const growth = median(archives.at(-1).times) / median(archives[0].times);
  return [atMost(`Start-up with ${MANY_GAMES} finished games against one`, growth, 1.15, "×")];
}
