import perWords from "#messages/own-skills/per";
import t from "#messages/own-skills/warnings";
import conditionWords from "#messages/own-skills/when";
import type { HouseRules, OwnSkill, Per, SkillKey, When } from "../../../../../generated/protocol";
import { localised } from "../../../../../lib/messages/localised";
import { skillName, skillsOf } from "../../../names";

/** As the server has them. */
export const limits = { skills: 24, key: 24, name: 40, text: 300, bonus: 20 };

/** "¡Puntería fina!" gives `punteria_fina`, or `punteria_fina_2` if that is taken. */
export function keyFor(name: string, taken: SkillKey[]): SkillKey {
  const plain = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain.match(/[a-z0-9]+/g) ?? ["skill"];
  const stem = words.join("_").slice(0, limits.key - "_99".length);
  let key = stem;
  for (let number = 2; taken.includes(key); number++) key = `${stem}_${number}`;
  return key;
}

const opposites: [When, When][] = [
  ["attacking", "defending"],
  ["siege", "open_field"],
  ["enemy_level_higher", "enemy_level_lower"],
];

function mostHeld({ limits, buildings }: HouseRules): Record<Per, number> {
  return {
    machine: Math.min(limits.machines, buildings.smithy),
    magic: buildings.guild,
    artifact: Math.max(limits.artifacts, limits.armament_artifacts),
    regiment: limits.regiments,
  };
}

/** Why a skill would never do anything in this game. */
export function whyIdle(rules: HouseRules, { bonus, when, per, text }: OwnSkill): string | undefined {
  if (bonus === 0) return localised(text) ? undefined : t.idle;
  const clash = opposites.find((pair) => pair.every((each) => when.includes(each)));
  if (clash) return t.clash({ one: conditionWords[clash[0]], other: conditionWords[clash[1]] });
  if (per && mostHeld(rules)[per] === 0) return t.nothingToCount({ per: perWords[per] });
  const comparesLevels = when.some((each) => each.startsWith("enemy_level"));
  return comparesLevels && rules.limits.level === 1 ? t.oneLevel : undefined;
}

export function isNameTaken(rules: HouseRules, name: string, by?: SkillKey): boolean {
  return skillsOf(rules).some((key) => key !== by && skillName(key).toLowerCase() === name.toLowerCase());
}
