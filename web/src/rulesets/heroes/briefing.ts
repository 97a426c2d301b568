import card from "icon:card-random";
import campWords from "#messages/camp/poster";
import t from "#messages/heroes-phone/briefing";
import type { HouseRules } from "../../generated/protocol";
import { icons } from "./icons";
import type { RuleSection } from "./rulebook";

/** The whole game in five lines. */
export function briefing(rules: HouseRules): RuleSection[] {
  const gather = rules.presence ? t.gatherByCode : t.gather;
  return [
    { icon: icons.mine, ...(rules.loose_resources ? t.gatherLoose : gather) },
    { icon: icons.city, ...t.grow },
    { icon: icons.battle, ...t.fight },
    { icon: icons.fist, ...t.fall },
    { icon: icons.siege, ...t.win },
  ];
}

export function briefingWithoutPhones(): RuleSection[] {
  const { steps } = campWords;
  return [
    { icon: card, ...steps.card },
    { icon: icons.mine, ...steps.fetch },
    { icon: icons.battle, ...steps.fight },
    { icon: icons.city, ...steps.win },
  ];
}
