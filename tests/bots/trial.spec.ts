import { writeFileSync } from "node:fs";
import type { Findings } from "../../web/src/generated/protocol";
import { expect, test } from "../support/fixtures";
import { heraldo } from "../support/program";

function simulate(rules: object, games: number, ...more: string[]): string {
  const path = test.info().outputPath("rules.json");
  writeFileSync(path, JSON.stringify(rules));
  const series = ["--players", "8", "--games", `${games}`, "--seed", "1"];
  const { status, stdout, stderr } = heraldo(["simulate", ...series, "--rules", path, ...more]);
  expect(status, stderr).toBe(0);
  return stdout;
}

const findings = (rules: object, games: number): Findings => JSON.parse(simulate(rules, games, "--json"));

const blessing = (side: string) => ({
  title: "Blessing",
  effect: { kind: "bonus", side, amount: 30 },
  at_seconds: 0,
  seconds: 86_400,
});

const planted = {
  giant: { bonus: 20 },
  modest: { bonus: 2, when: ["defending"] },
  never: { bonus: 5, when: ["siege"], per: "machine" },
  jester: { text: "Tell a joke." },
};

test("bots find the skill that is too strong, and those that never matter", () => {
  const rules = { own_skills: planted, buildings: { smithy: 0 } };
  expect(findings(rules, 120).own_skills).toMatchObject({
    giant: { verdict: "too_strong" },
    modest: { verdict: "matters" },
    never: { verdict: "never_applies", applied: 0 },
    jester: { verdict: "text_only" },
  });
  const ofOneGame = simulate(rules, 1);
  expect(ofOneGame).toContain("Games played: 1. They show no clear favourite.");
  expect(ofOneGame).toContain("The skill never was in too few battles to be judged.");
});

test("a lopsided event favours its side, and that side's skill is not blamed for it", () => {
  expect(findings({ events: [blessing("good")] }, 30).favours).toBe("good");
  const own_skills = { grog: { side: "evil", bonus: 1 } };
  const { favours, own_skills: skills } = findings({ events: [blessing("evil")], own_skills }, 130);
  expect(favours).toBe("evil");
  expect(skills.grog?.games_won?.holders).toBeGreaterThan(0.8);
  expect(skills.grog?.verdict).toBe("never_decides");
});

test("bots meet the file's guardians", () => {
  const guardians = [{ guardian: "crab", name: "Crab", army: [1, 0, 0, 0, 0], bonus: 0, seconds: 60 }];
  expect(findings({ guardians }, 5).tallies.challenges_won?.mean.value).toBeGreaterThan(0);
});
