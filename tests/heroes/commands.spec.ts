import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { heraldo } from "../support/program";
import { root } from "../support/server";

function fileWith(name: string, content: object | string | Buffer): string {
  mkdirSync(test.info().outputDir, { recursive: true });
  const path = test.info().outputPath(name);
  const isText = typeof content === "string" || Buffer.isBuffer(content);
  writeFileSync(path, isText ? content : JSON.stringify(content));
  return path;
}

function simulate(...args: string[]) {
  const { status, stdout, stderr } = heraldo(["simulate", "--seed", "1", "--json", ...args]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const heroes = { ana: { side: "good" }, bru: { side: "evil" } };
const siege = join(root, "tests/scenarios/siege.json");

test("script exits 0, 1 or 2, and names what went wrong", () => {
  const steps = [{ wait: 1 }, { expect: { time_ms: 5 } }];
  const failing = fileWith("failing.json", { heroes, steps });
  const misspelt = fileWith("misspelt.json", { rules: { seconds: { bild: 1 } }, heroes, steps });
  const outcome = (...files: string[]) => {
    const { status, stderr } = heraldo(["script", ...files]);
    return [status, stderr];
  };
  const says = expect.stringContaining;
  expect(outcome(siege)).toEqual([0, ""]);
  expect(outcome(failing, siege)).toEqual([
    1,
    says("failing.json: step 2: expected time_ms = 5, actual 1000"),
  ]);
  expect(outcome(misspelt, failing)).toEqual([2, says("misspelt.json: unknown key rules.seconds.bild")]);
  expect(outcome(fileWith("cut.json", '{"heroes": '))).toEqual([2, says("cut.json: not valid JSON")]);
  expect(outcome("nowhere.json")).toEqual([2, says("nowhere.json: cannot be read")]);
});

test("script --json prints each final state on a line, also of a file that Notepad saved", () => {
  const text = JSON.stringify({ heroes: { íñigo: { side: "good" } }, steps: [] }, null, 2);
  const notepad = fileWith("notepad.json", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  const lines = heraldo(["script", "--json", siege, notepad]).stdout.trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { phase: "ended", winner: "evil" },
    { phase: "running", heroes: { íñigo: { level: 1 } } },
  ]);
});

for (const ruleset of ["heroes", "quest"]) {
  test(`a seed gives the same games of ${ruleset} on any number of threads`, () => {
    const args = ["--ruleset", ruleset, "--players", "4", "--games", "9"];
    const result = simulate(...args, "--threads", "1");
    expect(simulate(...args, "--threads", "5")).toEqual(result);
    const won = Object.values<number>(result.wins).reduce((sum, count) => sum + count, 0);
    expect([result.games, won + result.unfinished]).toEqual([9, 9]);
    expect(result.minutes.p5).toBeLessThan(result.minutes.p95);
  });
}

test("simulate lays a file of house rules over a preset, and gives Wilson's intervals", () => {
  const rules = fileWith("rules.json", { time_limit: 1 });
  const result = simulate("--players", "2", "--games", "10", "--preset", "quick", "--rules", rules);
  expect(result).toMatchObject({
    wins: { good: 0, evil: 0, draw: 10 },
    win_shares: { draw: { value: 1, low: 0.7225, high: 1 } },
    unfinished_share: { value: 0, low: 0, high: 0.2775 },
    tallies: { ended_by_time: { median: 1, mean: { low: 0.7225, high: 1 } } },
  });
});

test("simulate shows its progress, and says that these are bots", () => {
  const { stdout, stderr } = heraldo(["simulate", "--players", "200", "--games", "1", "--seed", "2"]);
  expect(stderr).toContain("Played 1 of 1");
  expect(stdout).toContain("These are bots");
  expect(stdout).toMatch(/unfinished +0 /);
  expect(stdout).toMatch(/skill:necromancy +\d+ +[\d.]+% +[\d.]+% to [\d.]+%/);
});

test("simulate refuses bad input by name", () => {
  const rules = fileWith("rules.json", { flee: "yes" });
  const mistakes: [string[], string][] = [
    [["--players", "201", "--games", "1"], "players must be a whole number from 2 to 200"],
    [["--players", "8", "--games", "0"], "--games must be"],
    [["--players", "8", "--games", "1", "--ruleset", "chess"], "ruleset must be one of"],
    [["--players", "8", "--games", "1", "--preset", "slow"], "--preset must be one of"],
    [["--players", "8", "--games", "1", "--rules", rules], "rules.json: flee must be true or false"],
  ];
  for (const [args, message] of mistakes) {
    const { status, stderr } = heraldo(["simulate", "--seed", "1", ...args]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  }
});
