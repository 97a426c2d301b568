import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { crowd } from "./parts/crowd.mjs";
import { length } from "./parts/length.mjs";
import { peers } from "./parts/peers.mjs";
import { scale } from "./parts/scale.mjs";
import { spare } from "./parts/spare.mjs";
import { startup } from "./parts/startup.mjs";
import { printTable } from "./report.mjs";

/** Each prints its table and returns its rows of the table of targets. */
const parts = { peers, crowd, scale, length, startup, spare };

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      options: { seconds: { type: "string" } },
      allowPositionals: true,
    });
    const seconds = Number(values.seconds ?? 6);
    if (!(seconds >= 2 && seconds <= 600)) throw new Error("--seconds takes a number from 2 to 600.");
    const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
    if (unknown) throw new Error(`There is no part ${unknown}.`);
    return { seconds, names: positionals.length > 0 ? positionals : Object.keys(parts) };
  } catch (error) {
    console.error(`${error.message}\nUsage: scripts/bench [--seconds N] [${Object.keys(parts).join("] [")}]`);
    return process.exit(2);
  }
}

const { seconds, names } = readArguments();
console.log(`${cpus().length} cores of ${cpus()[0].model.trim()}, Node ${process.versions.node}\n`);
// What the build has left to write would hold up the first commits.
execFileSync("sync");
const targets = [];
for (const name of names) {
  // A lost answer would otherwise be waited for without end.
  const giveUp = () => {
    throw new Error(`The part ${name} did not finish.`);
  };
  const deadline = setTimeout(giveUp, (240 + 15 * seconds) * 1000);
  targets.push(...(await parts[name](seconds)));
  clearTimeout(deadline);
}
printTable("Targets", [["Target", "Goal", "Measured", "Result"], ...targets]);
// The peers' clients would keep trying to reconnect.
process.exit(0);
