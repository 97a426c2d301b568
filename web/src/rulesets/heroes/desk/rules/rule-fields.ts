import common from "#messages/common/controls";
import sideNames from "#messages/heroes/sides";
import t from "#messages/heroes-desk/ruleValues";
import units from "#messages/language/units";
import ownWords from "#messages/own-skills/list";
import type { HouseRules } from "../../../../generated/protocol";
import { localised } from "../../../../lib/messages/localised";
import { list, quoted } from "../../../../lib/messages/wording";
import { durationText } from "../../../../lib/time";
import { creatureName, type SkillKey, skillName } from "../../names";
import { ownSkillText } from "../../skills";
import { groupName, ruleLabel } from "./labels";

export const bookNames = { creatures: { good: [], evil: [] } };

/** One box of the form, in plain words. */
export interface RuleLine {
  /** As the server names it, such as `bonuses.tiers[2]`. */
  path: string;
  group: string;
  label: string;
  value: string;
}

function valueText(path: string, value: unknown): string {
  if (typeof value === "boolean") return value ? common.yes : common.no;
  if (path === "time_limit") return value ? durationText(Number(value)) : t.none;
  if (/^(seconds|cooldowns)\./.test(path)) return units.seconds({ seconds: `${value}` });
  return `${value ?? t.byFormula}`;
}

function tierLabel(group: string, key: string, tier: number): string {
  if (group === "creatures") return creatureName(bookNames, key === "good" ? "good" : "evil", tier);
  return `${ruleLabel(group, key)} ${tier}`;
}

function linesOf(group: string, key: string, value: unknown): RuleLine[] {
  const line = (path: string, label: string, shown: unknown) => ({
    path,
    group: groupName(group),
    label,
    value: valueText(path, shown),
  });
  const path = group ? `${group}.${key}` : key;
  if (key === "banned_skills") {
    return [line(path, ruleLabel(group, key), list((value as SkillKey[]).map(skillName)) || t.noSkills)];
  }
  if (Array.isArray(value)) {
    return value.map((each, at) => line(`${path}[${at}]`, tierLabel(group, key, at + 1), each));
  }
  if (typeof value !== "object" || value === null) return [line(path, ruleLabel(group, key), value)];
  return Object.entries(value).flatMap(([inner, each]) => linesOf(key, inner, each));
}

export function ruleLines({ format: _, theme: _theme, own_skills, ...rules }: HouseRules): RuleLine[] {
  const ofSkills = Object.entries(own_skills).map(([key, skill]) => ({
    path: `own_skills.${key}`,
    group: ownWords.title,
    label: localised(skill.name) || key,
    value: `${skill.side ? `${sideNames[skill.side]}: ` : ""}${ownSkillText(skill)}`,
  }));
  return [...Object.entries(rules).flatMap(([key, value]) => linesOf("", key, value)), ...ofSkills];
}

function ownSkillPlace(key?: string, field = ""): string {
  if (key === undefined) return quoted(ownWords.title);
  return field ? ownWords.fieldOf({ field, skill: key }) : ownWords.place({ skill: key });
}

/** What the form calls the rule that a refusal names, such as `rules.seconds.build`. */
export function ruleNamed(path: string): string | undefined {
  const [top, first, second, index] = path.split(/[.[\]]/);
  if (top !== "rules") return undefined;
  if (!first || first === "format") return t.file;
  if (first === "theme") return quoted(path.slice("rules.".length));
  if (first === "own_skills") return ownSkillPlace(second, index);
  if (!second || first === "banned_skills") return quoted(ruleLabel("", first));
  const label = index ? tierLabel(first, second, Number(index) + 1) : ruleLabel(first, second);
  return `${quoted(label)} (${groupName(first)})`;
}
