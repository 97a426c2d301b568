import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { copyLongGame, HEROES, LONG_GAME, LONGEST_GAME } from "../long-game.mjs";
import { seconds } from "../options.mjs";
import { plainRound } from "../phone.mjs";
import { commandProbe, longestWaits, pingProbe, stopProbe } from "../probes.mjs";
import { atMost, count, figure, printTable } from "../report.mjs";
import { newDataFolder } from "../server.mjs";

const PROBES = ["A command in another game", "A ping", "A command", "An emergency stop"];

async function measure(entries) {
  const { heraldo, game, voidEarly } = await copyLongGame(entries);
  const other = await heraldo.startGame(HEROES);
  // Its heroes need a regiment to move.
  await other.fastForward(HEROES * plainRound.length);
  const probes = [commandProbe(other), pingProbe(game), commandProbe(game), stopProbe(game)];
  await longestWaits(probes.slice(0, 1), () => sleep(500));

  const during = (work) => longestWaits(probes, work);
  const ask = (route, body) => () => heraldo.callAndDiscard(game.path(route), body);
  const loading = await during(ask("entries?limit=1"));
  const nothing = await during(() => sleep(seconds * 1000));
  const log = join(newDataFolder(), "log.jsonl");
  await heraldo.download(game.path("log"), log);
  const works = {
    "An early entry is previewed": await during(ask("preview", voidEarly())),
    "The game is exported": await during(ask("log")),
    "Its log is imported": await during(() => heraldo.upload("import", log)),
    "The database is backed up": await during(() => heraldo.call("backups", {})),
    // Last, since it doubles the journal.
    "An early entry is voided": await during(() => game.rule(voidEarly())),
  };
  await heraldo.server.stop();
  return { nothing, loading, works };
}

function report(entries, { nothing, loading, works }) {
  const row = ([name, { took, waits, own }]) => [
    name,
    ...[took, ...waits, own].map((ms) => figure(ms, "ms")),
  ];
  printTable(`The longest waits beside a game of ${count(entries)} entries`, [
    ["While", "It takes", ...PROBES, "The benchmark's own"],
    ...Object.entries({ "Nothing goes on": nothing, "The game is loaded": loading, ...works }).map(row),
  ]);
  return PROBES.map((name, probe) => {
    // A game's own phones cannot be served before it is loaded.
    const counted = probe === 0 ? [loading, ...Object.values(works)] : Object.values(works);
    const longest = Math.max(...counted.map(({ waits }) => waits[probe]));
    return atMost(`${name}, longest wait: ${count(entries)} entries`, longest, 50, "ms");
  });
}

export async function run() {
  const usual = report(LONG_GAME, await measure(LONG_GAME));
  return [...usual, ...report(LONGEST_GAME, await measure(LONGEST_GAME))];
}
