import forest from "icon:forest";
import buildingNames from "#messages/heroes/buildings";
import t from "#messages/heroes/rulebook";
import topics from "#messages/heroes/rules";
import type { HouseRules } from "../../generated/protocol";
import { say } from "../../lib/messages/messages";
import { buildingText, recruitDiceText } from "./buildings";
import { buildingIcons, creatureIcon, icons, skillIcon } from "./icons";
import { buildings, creatureName, skillName, skillsInPlay, tiers } from "./names";
import { ruleValues } from "./rule-values";
import { skillText } from "./skills";

export interface RuleSection {
  title: string;
  text: string;
  icon: string;
}

const topicIcons = () => ({
  goal: icons.city,
  resources: icons.resource,
  treasure: icons.star,
  army: icons.level,
  city: icons.work,
  attack: icons.battle,
  battle: icons.magic,
  verdict: icons.artifact,
  siege: icons.siege,
  out: icons.fist,
  truce: icons.truce,
  reach: forest,
});

type Topic = keyof ReturnType<typeof topicIcons>;

/** The sentences that only some house rules call for. */
function extras(rules: HouseRules): Partial<Record<Topic, (string | false)[]>> {
  return {
    goal: [rules.time_limit > 0 && topics.goal.timeLimit],
    resources: [
      rules.loose_resources && topics.resources.loose({ marshals: rules.no_phones ? 1 : 0 }),
      rules.presence && topics.resources.presence,
    ],
    attack: [rules.flee && topics.attack.flee, rules.badge_codes && topics.attack.badge],
    battle: [rules.table_dice && topics.battle.tableDice],
    out: [rules.seconds.grace > 0 && topics.out.grace(ruleValues(rules))],
  };
}

/** The rules as a player needs them, with this game's numbers. */
export function rulebook(
  rules: HouseRules,
): Record<"basics" | "creatures" | "buildings" | "skills", RuleSection[]> {
  const { limits, buildings: tops } = rules;
  const applies: Partial<Record<Topic, boolean>> = {
    reach: rules.field_fights,
    truce: skillsInPlay(rules).some((skill) => ["theft", "spying", "shadows"].includes(skill)),
  };
  const inPlay = (Object.keys(topicIcons()) as Topic[]).filter((topic) => applies[topic] ?? true);
  const values = {
    ...ruleValues(rules),
    marshals: rules.no_phones ? 1 : 0,
    later_skills: Number(Math.min(limits.third_skill_level, limits.fourth_skill_level) <= limits.level),
    other_work: tops.guild + tops.market,
    altar: tops.altar,
    guild: tops.guild,
    freezing: Number(skillsInPlay(rules).includes("light")),
  };
  return {
    basics: inPlay.map((topic) => {
      const sentences = [say(topics[topic].text, values), ...(extras(rules)[topic] ?? [])];
      return {
        title: say(topics[topic].title, values),
        text: sentences.filter(Boolean).join(" "),
        icon: topicIcons()[topic],
      };
    }),
    creatures: tiers.map((tier) => ({
      title: `${creatureName(rules, "good", tier)} / ${creatureName(rules, "evil", tier)}`,
      text: t.creature({ tier, dice: recruitDiceText(rules, tier) }),
      icon: creatureIcon("good", tier),
    })),
    buildings: buildings
      .filter((building) => rules.buildings[building] > 0)
      .map((building) => ({
        title: buildingNames[building],
        text: buildingText(rules, building),
        icon: buildingIcons[building],
      })),
    skills: skillsInPlay(rules).map((skill) => ({
      title: skillName(skill),
      text: skillText(rules, skill),
      icon: skillIcon(skill),
    })),
  };
}
