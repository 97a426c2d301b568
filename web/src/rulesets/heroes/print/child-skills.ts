import childWords from "#messages/camp/childSkills";
import nouns from "#messages/heroes/nouns";
import type { HouseRules, Skill, SkillKey } from "../../../generated/protocol";
import { say } from "../../../lib/messages/messages";
import { isBookSkill } from "../names";
import { ruleValues } from "../rule-values";
import { skillText, withCooldown } from "../skills";

type Sentence = string | ((values: ReturnType<typeof valuesOf>) => string);

const valuesOf = (rules: HouseRules) => ({
  ...ruleValues(rules),
  machines: nouns.machines,
  artifacts: nouns.artifacts,
});

/** What a skill does, for a child of seven. A skill with no such sentence gets its rule. */
export function childSkillText(rules: HouseRules, skill: SkillKey): string {
  if (!isBookSkill(skill)) return skillText(rules, skill);
  const sentences: Partial<Record<Skill, Sentence>> = childWords;
  const sentence = sentences[skill];
  return sentence ? withCooldown(rules, skill, say(sentence, valuesOf(rules))) : skillText(rules, skill);
}
