import t from "#messages/heroes/skills";
import skillWords from "#messages/skills";
import type { HouseRules, Skill } from "../../generated/protocol";
import { say } from "../../lib/messages/messages";
import { durationText } from "../../lib/time";
import { ruleValues } from "./rule-values";

/** Adds how often the skill can be used, if that has a limit. */
export function withCooldown(rules: HouseRules, skill: Skill, text: string): string {
  const cooldowns: Partial<Record<Skill, number>> = rules.cooldowns;
  const cooldown = cooldowns[skill];
  return cooldown ? `${text} ${t.cooldown({ wait: durationText(cooldown) })}` : text;
}

/** What a skill does, with this game's numbers. */
export function skillText(rules: HouseRules, skill: Skill): string {
  return withCooldown(rules, skill, say(skillWords[skill].rule, ruleValues(rules)));
}
