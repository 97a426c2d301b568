import { parseArgs } from "node:util";

/** Each is a file in parts/, whose `run` prints its tables and returns its rows of the table of targets. */
const PARTS = "mix peers scale crowd attack waits logs workers length startup spare".split(" ");

function numberBetween(name, text, least, most) {
  const value = Number(text);
  if (!(value >= least && value <= most))
    throw new Error(`--${name} takes a number from ${least} to ${most}.`);
  return value;
}

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      options: { seconds: { type: "string" }, size: { type: "string" } },
      allowPositionals: true,
    });
    const unknown = positionals.find((name) => !PARTS.includes(name));
    if (unknown) throw new Error(`There is no part ${unknown}.`);
    return {
      seconds: numberBetween("seconds", values.seconds ?? 5, 1, 600),
      size: numberBetween("size", values.size ?? 1, 0.05, 10),
      parts: positionals.length > 0 ? positionals : PARTS,
    };
  } catch (error) {
    console.error(`${error.message}\nUsage: scripts/bench [--seconds N] [--size N] [${PARTS.join("] [")}]`);
    return process.exit(2);
  }
}

export const { seconds, size, parts } = readArguments();

/** A number of games, of entries or of commands a second, as --size would have it. */
export const sized = (amount) => Math.max(1, Math.round(amount * size));
