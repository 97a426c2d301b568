import conditionNames from "#messages/heroes/conditions";
import statusNames from "#messages/heroes/statuses";
import t from "#messages/heroes-desk/activities";
import claimWords from "#messages/heroes-desk/claims";
import type { Claim, HeroesView, Resources, Timer, Troops } from "../../../generated/protocol";
import { heroName } from "../../../shell/badges";
import { conditionsOf, jobText } from "../conditions";
import { creatureName, skillName } from "../names";
import type { WholeHero } from "./game";

export function resourcesText({ raw, traded }: Resources): string {
  return traded > 0 ? t.traded({ all: raw + traded, traded }) : `${raw}`;
}

export function troopsText(view: HeroesView, { side }: WholeHero, troops: Troops): string {
  const name = (index: number) => creatureName(view.rules, side ?? "good", index + 1);
  return troops.flatMap((units, index) => (units > 0 ? [`${units} × ${name(index)}`] : [])).join(", ");
}

/** All that sets a hero apart from one who is simply in play. */
export function conditionLabels(view: HeroesView, hero: WholeHero): string[] {
  return conditionsOf(hero, view.heroes, ["out", "battle", "work", "trench", "peace"]).map(
    ({ label }) => label,
  );
}

/** Who claims what, how it stands, and what the win would cost if the claim names that. */
export function claimTexts({ heroes, rules }: HeroesView, { hero, target, state, tier }: Claim) {
  const names = { hero: heroName(heroes, hero), target: heroName(heroes, target) };
  const creature = tier && creatureName(rules, heroes[hero]?.side ?? "good", tier);
  return {
    title: claimWords.claims(names),
    state: claimWords.states[state](names),
    cost: creature ? claimWords.givesUp({ hero: names.hero, creature }) : "",
  };
}

/** What a timer counts, without whose it is. */
export function timerText(view: HeroesView, { kind, hero, other, skill }: Timer): string {
  switch (kind) {
    case "work": {
      const job = hero && view.heroes[hero]?.job;
      return job ? jobText(job) : t.work;
    }
    case "respawn":
      return statusNames.respawning;
    case "thaw":
      return statusNames.frozen;
    case "truce":
      return conditionNames.truce({ other: heroName(view.heroes, other ?? "") });
    case "cooldown":
      return conditionNames.cooldown({ skill: skill ? skillName(skill) : "" });
    case "claim":
      return claimWords.over({ target: heroName(view.heroes, other ?? "") });
    case "grace":
      return conditionNames.grace;
    default:
      return t[kind];
  }
}
