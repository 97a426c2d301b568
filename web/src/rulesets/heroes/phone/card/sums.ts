// The one place where a page does a rule's arithmetic. tests/phone/card-sums.spec.ts holds it to the server's.
import type { HouseRules, RestOfBonus, SkillKey, Troops } from "../../../../generated/protocol";

/** The hero as it comes to a fight. */
export interface Fighter {
  army: Troops;
  reserve: Troops;
  skills: SkillKey[];
  level: number;
  magic: number;
  artifacts: number;
  /** From the server. */
  rest: RestOfBonus;
  /** Levels won since the server counted `rest`. They are in `level` already. */
  levelsWon: number;
  /** What the referee's events give its side. A fight that an older release stored has none. */
  event?: number;
}

export function tiersIn(troops: Troops): number[] {
  return troops.flatMap((units, index) => (units > 0 ? [index + 1] : []));
}

export function without(troops: Troops, tiers: (number | undefined)[]): Troops {
  return troops.map((units, index) => (tiers.includes(index + 1) ? 0 : units));
}

/** With these regiments moved to the army, or to the reserve. */
export function moved(hero: Fighter, tiers: number[], to: "army" | "reserve"): Fighter {
  const from = to === "army" ? "reserve" : "army";
  const joined = hero[to].map(
    (units, index) => units + (tiers.includes(index + 1) ? (hero[from][index] ?? 0) : 0),
  );
  return { ...hero, [to]: joined, [from]: without(hero[from], tiers) };
}

export function levelUp(rules: HouseRules, hero: Fighter): Fighter {
  if (hero.level >= rules.limits.level) return hero;
  return { ...hero, level: hero.level + 1, levelsWon: hero.levelsWon + 1 };
}

/** After a win that the server has yet to hear of. Its loot and its raised dead are for the server to count. */
export function afterWin(rules: HouseRules, hero: Fighter, tier?: number | null): Fighter {
  const regiments = tiersIn(hero.army);
  const givenUp = tier && regiments.includes(tier) ? tier : regiments[0];
  const army = hero.skills.includes("first_aid") ? hero.army : without(hero.army, [givenUp]);
  return levelUp(rules, { ...hero, army });
}

/** `trained` says that this army has Training and the other has not. */
export function troopBonus({ bonuses }: HouseRules, own: Troops, enemy: Troops, trained: boolean): number {
  let sum = 0;
  for (const tier of tiersIn(own)) {
    const [units, against] = [own[tier - 1] ?? 0, enemy[tier - 1] ?? 0];
    if (units > against || (trained && units === against)) sum += bonuses.tiers[tier - 1] ?? 0;
    if (against === 0) sum += bonuses.unopposed;
  }
  return sum;
}

type Unknown = Exclude<RestOfBonus, number>["by"];

/** The hero's one number. Only what it depends on is asked of `caseOf`. */
export function restOf(rules: HouseRules, hero: Fighter, caseOf: Record<Unknown, () => number>): number {
  let { rest } = hero;
  while (typeof rest !== "number") rest = rest.cases[caseOf[rest.by]()] ?? 0;
  return rest + hero.levelsWon * rules.bonuses.level + (hero.event ?? 0);
}
