import t from "#messages/heroes/skills";
import perWords from "#messages/own-skills/per";
import sentences from "#messages/own-skills/sentences";
import conditionWords, { keys as conditionKeys } from "#messages/own-skills/when";
import skillWords from "#messages/skills";
import type { HouseRules, OwnSkill, Skill, SkillKey, When } from "../../generated/protocol";
import { localised } from "../../lib/messages/localised";
import { say } from "../../lib/messages/messages";
import { durationText } from "../../lib/time";
import { isBookSkill, signed } from "./names";
import { ruleValues } from "./rule-values";

/** Adds how often the skill can be used, if that has a limit. */
export function withCooldown(rules: HouseRules, skill: Skill, text: string): string {
  const cooldowns: Partial<Record<Skill, number>> = rules.cooldowns;
  const cooldown = cooldowns[skill];
  return cooldown ? `${text} ${t.cooldown({ wait: durationText(cooldown) })}` : text;
}

/** In the order in which a sentence says them. */
export const conditions = conditionKeys as When[];

/** "+3 when defending against a higher level.", and then the organiser's own words. */
export function ownSkillText({ bonus, per, when, text }: OwnSkill): string {
  const holding = conditions.filter((each) => when.includes(each)).map((each) => conditionWords[each]);
  const parts = { bonus: signed(bonus), when: holding.join(" ") || sentences.always };
  const rule = per ? sentences.counted({ ...parts, per: perWords[per] }) : sentences.once(parts);
  return [bonus !== 0 && rule, localised(text)].filter(Boolean).join(" ") || sentences.noEffect;
}

/** What a skill does, with this game's numbers. */
export function skillText(rules: HouseRules, skill: SkillKey): string {
  if (!isBookSkill(skill)) {
    const own = rules.own_skills[skill];
    return own ? ownSkillText(own) : "";
  }
  return withCooldown(rules, skill, say(skillWords[skill].rule, ruleValues(rules)));
}
