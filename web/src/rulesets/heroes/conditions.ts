import buildingNames from "#messages/heroes/buildings";
import cityNames from "#messages/heroes/cities";
import t from "#messages/heroes/conditions";
import statusNames from "#messages/heroes/statuses";
import type { CityId, HeroView, RunningJob } from "../../generated/protocol";
import { heroName } from "../../shell/badges";
import type { GameView } from "../../shell/view";
import { type Skill, skillName } from "./names";

export interface Wait {
  since_ms?: number;
  until_ms: number;
}

/** A state that a hero is in, beyond just playing. */
export type Condition = { label: string; wait?: Wait } & (
  | { kind: "out"; status: Exclude<HeroView["status"], "active"> }
  | { kind: "work"; job: RunningJob }
  | { kind: "trench"; city: CityId }
  | { kind: "truce"; other: string }
  | { kind: "battle" }
  | { kind: "peace" }
  | { kind: "grace" }
  | { kind: "cooldown" }
);

export type ConditionOf<Kind> = Condition & { kind: Kind };

export const isWalkingHome = ({ status }: Pick<HeroView, "status">) =>
  status === "defeated" || status === "fled";

/** "Building Walls 2", without the city. */
export function jobName({ work, building, level }: RunningJob): string {
  return work === "build" ? t.build({ what: `${buildingNames[building ?? "hall"]} ${level}` }) : t[work];
}

export function jobText(job: RunningJob): string {
  return t.inCity({ doing: jobName(job), city: cityNames[job.city] });
}

function allConditions(hero: HeroView, heroes: GameView["heroes"]): Condition[] {
  const { status, back, job, entrenched: city, grace_until_ms, truces = [], cooldowns = {} } = hero;
  const found: Condition[] = [];
  if (status !== "active")
    found.push({ kind: "out", status, label: statusNames[status], wait: back ?? undefined });
  if (hero.in_battle) found.push({ kind: "battle", label: t.inBattle });
  if (job) found.push({ kind: "work", job, label: jobText(job), wait: job });
  if (city) found.push({ kind: "trench", city, label: t.entrenched({ city: cityNames[city] }) });
  if (hero.pacified) found.push({ kind: "peace", label: t.pacified });
  if (grace_until_ms) found.push({ kind: "grace", label: t.grace, wait: { until_ms: grace_until_ms } });
  for (const truce of truces) {
    const label = t.truce({ other: heroName(heroes, truce.with) });
    found.push({ kind: "truce", other: truce.with, label, wait: truce });
  }
  // A patch keeps no order of keys.
  for (const [skill, until_ms] of Object.entries(cooldowns).sort(([, one], [, other]) => one - other)) {
    const label = t.cooldown({ skill: skillName(skill as Skill) });
    found.push({ kind: "cooldown", label, wait: { until_ms } });
  }
  return found;
}

/** A hero's conditions of these kinds, in that order. */
export function conditionsOf<Kind extends Condition["kind"]>(
  hero: HeroView,
  heroes: GameView["heroes"],
  kinds: readonly Kind[],
): ConditionOf<Kind>[] {
  const all = allConditions(hero, heroes);
  return kinds.flatMap((kind) =>
    all.filter((condition): condition is ConditionOf<Kind> => condition.kind === kind),
  );
}
