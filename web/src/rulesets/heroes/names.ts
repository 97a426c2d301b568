import bonusNames from "#messages/heroes/bonuses";
import buildingNames, { keys as buildingKeys } from "#messages/heroes/buildings";
import cityNames, { keys as cityKeys } from "#messages/heroes/cities";
import bookCreatures from "#messages/heroes/creatures";
import propNames from "#messages/heroes/props";
import type sideNames from "#messages/heroes/sides";
import skillWords from "#messages/skills";
import type { Bonus, OwnSkill, Skill, SkillKey } from "../../generated/protocol";
import { skills } from "../../generated/skills";
import { localised } from "../../lib/messages/localised";
import { lookUp } from "../../lib/messages/messages";
import { themedName } from "../../lib/messages/terms";
import { currentRules } from "./theme";

export type { Skill, SkillKey };
export type Side = keyof typeof sideNames;
export type CityId = keyof typeof cityNames;
export type Building = keyof typeof buildingNames;

/** In the order in which pages list them. */
export const cityIds = cityKeys as CityId[];
export const buildings = buildingKeys as Building[];
export { skills };
export const tiers = [1, 2, 3, 4, 5] as const;

/** A view that an older release stored has neither. */
interface SkillRules {
  banned_skills?: SkillKey[];
  own_skills?: Record<SkillKey, OwnSkill>;
}

/** A game's table: the book's skills, then its own. */
export function skillsOf(rules: SkillRules): SkillKey[] {
  return [...skills, ...Object.keys(rules.own_skills ?? {})];
}

/** Those that a hero uses on enemies. A patch leaves keys in no fixed order, and buttons must keep theirs. */
export function skillsToUse(can: { use: object }): Skill[] {
  return skills.filter((skill) => skill in can.use);
}

export function skillsInPlay(rules: SkillRules): SkillKey[] {
  return skillsOf(rules).filter((skill) => !rules.banned_skills?.includes(skill));
}

export const isBookSkill = (skill: SkillKey): skill is Skill => skills.includes(skill as Skill);

/** The journal can still name a skill that has been removed. It then goes by its key. */
export function skillName(skill: SkillKey): string {
  if (isBookSkill(skill)) return skillWords[skill].name;
  return localised(currentRules().own_skills?.[skill]?.name) || skill;
}

/** For looking up a word that may be a skill's key. */
export function skillNames(): Record<Skill, string> {
  return Object.fromEntries(skills.map((skill) => [skill, skillName(skill)])) as Record<Skill, string>;
}

export function bonusName({ source, skill = "" }: Bonus): string {
  if (source === "own_skill") return skillName(skill);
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

/** A bonus as it is written: "+3", "−2". */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
