import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { heraldo } from "../support/program";

const games = 300;

function shareWon(players: number, bots: string): number {
  const rules = test.info().outputPath("rules.json");
  writeFileSync(rules, JSON.stringify({ bots }));
  const table = ["--ruleset", "quest", "--players", `${players}`, "--rules", rules];
  const { stdout } = heraldo(["simulate", ...table, "--games", `${games}`, "--seed", "1", "--json"]);
  const { unfinished, wins } = JSON.parse(stdout);
  expect(unfinished).toBe(0);
  expect((wins.players ?? 0) + wins.dragon).toBe(games);
  return (wins.players ?? 0) / games;
}

for (const players of [2, 3, 4]) {
  test(`${players} sensible bots win about half of their games, and random ones hardly any`, () => {
    const sensible = shareWon(players, "sensible");
    expect(sensible).toBeGreaterThanOrEqual(0.35);
    expect(sensible).toBeLessThanOrEqual(0.65);
    expect(shareWon(players, "random")).toBeLessThan(0.1);
  });
}
