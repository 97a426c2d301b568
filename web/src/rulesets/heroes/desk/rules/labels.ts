import buildingNames from "#messages/heroes/buildings";
import sideNames from "#messages/heroes/sides";
import groupNames from "#messages/heroes-desk/ruleGroups";
import ruleLabels from "#messages/heroes-desk/ruleLabels";
import t from "#messages/heroes-desk/ruleValues";
import type { HouseRules } from "../../../../generated/protocol";
import { lookUp } from "../../../../lib/messages/messages";
import { type Building, type Side, type Skill, skillNames } from "../../names";

export type Group = keyof typeof groupNames;

type Rules = Required<Omit<HouseRules, "format" | "theme" | "own_skills">>;

/** A rule that is named for a skill, a building or a side needs no label of its own. */
type ToLabel<Rule> = Exclude<keyof Rule, Skill | Building | Side>;

/** So that a new house rule does not compile until it has its words. */
type Labels = {
  [Key in keyof Rules as ToLabel<Rules[Key]> extends never ? never : Key]: Rules[Key] extends unknown[]
    ? string
    : Rules[Key] extends object
      ? Record<ToLabel<Rules[Key]>, string>
      : string;
};

const labels: Record<string, string | Record<string, string>> = ruleLabels satisfies Labels;

/** The rules outside any group have the group "". */
export function groupName(group: string): string {
  if (!group) return t.ungrouped;
  return group === "props" ? t.props : (lookUp(groupNames, group) ?? group);
}

export function ruleLabel(group: string, key: string): string {
  const found = labels[group || key];
  if (typeof found === "string") return found;
  if (!group) return groupName(key);
  // Each name is worded as it is read, so no table is read whole unless it must be.
  const named = lookUp(found ?? {}, key) ?? lookUp(sideNames, key) ?? lookUp(buildingNames, key);
  return named ?? lookUp(skillNames(), key) ?? key;
}
