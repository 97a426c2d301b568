import type { ComponentChildren } from "preact";
import sideNames from "#messages/heroes/sides";
import type { OwnSkill } from "../../../../../generated/protocol";
import { Icon } from "../../../../../lib/ui/Icon";
import { Tag } from "../../../../../shell/desk/ui/Panel";
import { ownSkillIcon } from "../../../icons";
import { ownSkillText } from "../../../skills";
import { useHeroesGame } from "../../game";
import { outlineFor } from "../IconPicker";
import { whyIdle } from "./skill-checks";

interface SkillCardProps {
  skill: OwnSkill;
  name: string;
  children?: ComponentChildren;
}

/** A skill as players will read it, and what is wrong with it. */
export function SkillCard({ skill, name, children }: SkillCardProps) {
  const warning = whyIdle(useHeroesGame().view.rules, skill);
  return (
    <>
      <Icon of={outlineFor(skill.icon) ?? ownSkillIcon} />
      <span>
        <span>
          <strong>{name}</strong> {skill.side && <Tag>{sideNames[skill.side]}</Tag>} {children}
        </span>
        {warning && <small class="notice">{warning}</small>}
        <span>{ownSkillText(skill)}</span>
      </span>
    </>
  );
}
