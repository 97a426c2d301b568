import bonusNames from "#messages/heroes/bonuses";
import buildingNames, { keys as buildingKeys } from "#messages/heroes/buildings";
import cityNames, { keys as cityKeys } from "#messages/heroes/cities";
import bookCreatures from "#messages/heroes/creatures";
import propNames from "#messages/heroes/props";
import type sideNames from "#messages/heroes/sides";
import skillWords from "#messages/skills";
import type { BonusSource, Skill } from "../../generated/protocol";
import { skills } from "../../generated/skills";
import { lookUp } from "../../lib/messages/messages";
import { themedName } from "../../lib/messages/terms";

export type { Skill };
export type Side = keyof typeof sideNames;
export type CityId = keyof typeof cityNames;
export type Building = keyof typeof buildingNames;

/** In the order in which pages list them. */
export const cityIds = cityKeys as CityId[];
export const buildings = buildingKeys as Building[];
export { skills };
export const tiers = [1, 2, 3, 4, 5] as const;

/** A view that an older release stored has no list of bans. */
export function skillsInPlay(rules: { banned_skills?: Skill[] }): Skill[] {
  return skills.filter((skill) => !rules.banned_skills?.includes(skill));
}

export function skillName(skill: Skill): string {
  return skillWords[skill].name;
}

/** For looking up a word that may be a skill's key. */
export function skillNames(): Record<Skill, string> {
  return Object.fromEntries(skills.map((skill) => [skill, skillName(skill)])) as Record<Skill, string>;
}

export function bonusSourceName(source: BonusSource): string {
  return { ...skillNames(), ...buildingNames, ...bonusNames }[source];
}

export function otherSide(side: Side): Side {
  return side === "good" ? "evil" : "good";
}

/** The theme's name for a creature, or else the house rules', or else the rulebook's. */
export function creatureName(
  rules: { creatures: Record<Side, readonly string[]> },
  side: Side,
  tier: number,
): string {
  const own = themedName(`${side}${tier}`) ?? rules.creatures[side][tier - 1];
  return own || (lookUp(bookCreatures[side], `${tier}`) ?? "");
}

/** "Mine 2" for `mine:2`, "West City" for `city:west`. */
export function propName(prop: string): string {
  const [kind, which] = prop.split(":");
  return kind === "city"
    ? cityNames[which as CityId]
    : `${propNames[kind as keyof typeof propNames]} ${which}`;
}
