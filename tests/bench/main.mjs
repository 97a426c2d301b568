import { execFileSync, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpus } from "node:os";
import { parts, seconds, size } from "./options.mjs";
import { printTable } from "./report.mjs";
import { newDataFolder } from "./server.mjs";

const env = { ...process.env, HERALDO_BENCH_DATA: newDataFolder(), HERALDO_REFEREE_KEY: randomUUID() };

/** In a process of its own, so that neither its failure nor its garbage reaches the next part. */
async function runPart(name) {
  // What is left to write would hold up the first commits.
  execFileSync("sync");
  const began = performance.now();
  const args = ["--seconds", seconds, "--size", size, name];
  const child = fork(new URL("one-part.mjs", import.meta.url), args, { env });
  const endChild = () => child.kill();
  process.on("exit", endChild);
  let targets;
  child.on("message", (rows) => {
    targets = rows;
  });
  await once(child, "close");
  process.off("exit", endChild);
  const took = Math.round((performance.now() - began) / 1000);
  console.error(`The part ${name} ${targets ? "took" : "FAILED after"} ${took} s.\n`);
  if (!targets) process.exitCode = 1;
  return targets ?? [[`The part ${name}`, "", "", "**failed**"]];
}

console.log(`${cpus().length} cores of ${cpus()[0].model.trim()}, Node ${process.versions.node}\n`);
const targets = [];
for (const name of parts) targets.push(...(await runPart(name)));
printTable("Targets", [["Target", "Goal", "Measured", "Result"], ...targets]);
