import type { HouseRules } from "../../generated/protocol";
import { list } from "../../lib/messages/wording";
import { durationText } from "../../lib/time";

const groups = ["seconds", "limits", "bonuses", "dice", "yields"] as const;

type Group = (typeof groups)[number];
type Name = { [Each in Group]: `${Each}_${keyof HouseRules[Each] & string}` }[Group];
type Values = { [Each in Name]: Each extends `seconds_${string}` ? string : number };

/** Every number of the house rules as a message's argument, such as `{limits_level}` or `{seconds_build}`. */
export function ruleValues(rules: HouseRules) {
  const entries = groups.flatMap((group) =>
    Object.entries(rules[group]).map(([key, value]) => [
      `${group}_${key}`,
      group === "seconds" ? durationText(value) : value,
    ]),
  );
  return {
    ...(Object.fromEntries(entries) as Values),
    bonuses_tiers: list(rules.bonuses.tiers.map((bonus) => `+${bonus}`)),
  };
}
