import { once } from "node:events";
import { statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { timed } from "../load.mjs";
import { EARLY_ENTRIES, resumeLongGame } from "../long-game.mjs";
import { sized } from "../options.mjs";
import { atMost, count, figure, printTable, result } from "../report.mjs";
import { heraldoProgram, newDataFolder, peakMemoryOf, startProgram } from "../server.mjs";
import { Heraldo } from "../servers/heraldo.mjs";

// After all its voids, the larger has a log of about 75 MB.
const ENTRIES = [sized(460), sized(4600)];
const FEW_VOIDS = 2;

async function verify(log) {
  const child = startProgram(heraldoProgram, ["verify", log]);
  child.stdout.resume();
  const complaint = text(child.stderr);
  let memory = 0;
  const watch = setInterval(() => {
    memory = Math.max(memory, peakMemoryOf(child));
  }, 2);
  const ms = await timed(() => once(child, "exit"));
  clearInterval(watch);
  if (child.exitCode !== 0) throw new Error(`verify says: ${await complaint}`);
  return { ms, memory };
}

/** Into an empty server. `ms` is null if it refuses the log. */
async function importLog(log) {
  const heraldo = await Heraldo.start();
  const ms = await timed(() => heraldo.upload("import", log)).catch((error) => {
    console.error(error.message);
    return null;
  });
  const memory = heraldo.server.peakMemory();
  await heraldo.server.stop();
  return { ms, memory };
}

async function measure(length, voids) {
  const { heraldo, game, voidEarly } = await resumeLongGame(length);
  const entries = (await game.lastEntry()).entry;
  for (let done = 0; done < voids; done++) await game.rule(voidEarly());
  const voiding = heraldo.server.peakMemory();
  const log = join(newDataFolder(), "log.jsonl");
  const ms = await timed(() => heraldo.download(game.path("log"), log));
  const exported = { ms, memory: heraldo.server.peakMemory() };
  await heraldo.server.stop();
  const megabytes = statSync(log).size / 1e6;
  const verified = await verify(log);
  const imported = await importLog(log);
  return { entries, voids, megabytes, voiding, exported, verified, imported, pace: verified.ms / megabytes };
}

function targetsOf([few, many]) {
  const against = `${many.voids} voids against ${few.voids}: ${count(many.entries)} entries`;
  const isImported = many.imported.ms !== null;
  return [
    [
      `An exported log of ${figure(many.megabytes, "MB")}`,
      "is imported",
      isImported ? "imported" : "refused",
      result(isImported),
    ],
    atMost(`\`verify\`'s time a MB, ${against}`, many.pace / few.pace, 1.5, "×"),
    atMost(`\`verify\`'s memory, ${against}`, many.verified.memory / few.verified.memory, 1.5, "×"),
    atMost(`The server's memory, ${against}`, many.exported.memory / few.exported.memory, 1.5, "×"),
  ];
}

export async function run() {
  const pairs = [];
  for (const entries of ENTRIES)
    pairs.push([await measure(entries, FEW_VOIDS), await measure(entries, EARLY_ENTRIES)]);
  const row = (name, cell) => [name, ...pairs.flat().map(cell)];
  printTable("Logs after early voids", [
    row("What", ({ entries, voids }) => `${count(entries)} entries, ${voids} voids`),
    row("The log", ({ megabytes }) => figure(megabytes, "MB")),
    row("The server's peak memory after the voids", ({ voiding }) => figure(voiding, "MB")),
    row("Exporting", ({ exported }) => figure(exported.ms, "ms")),
    row("The server's peak memory after that", ({ exported }) => figure(exported.memory, "MB")),
    row("`verify`", ({ verified }) => figure(verified.ms, "ms")),
    row("`verify`, for each MB", ({ pace }) => figure(pace, "ms")),
    row("`verify`'s peak memory", ({ verified }) => figure(verified.memory, "MB")),
    row("Importing", ({ imported }) => (imported.ms === null ? "refused" : figure(imported.ms, "ms"))),
    row("The importing server's peak memory", ({ imported }) => figure(imported.memory, "MB")),
  ]);
  return pairs.flatMap(targetsOf);
}
