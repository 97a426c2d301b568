import sideNames from "#messages/heroes/sides";
import t from "#messages/heroes-phone/skillPicker";
import type { SkillKey } from "../../../generated/protocol";
import { Icon } from "../../../lib/ui/Icon";
import { Sheet } from "../../../lib/ui/Sheet";
import { icons, skillIcon } from "../icons";
import { skillName, skillsInPlay } from "../names";
import { skillText } from "../skills";
import { ActButton, ConfirmAct } from "./ActButton";
import { usePlay } from "./play";
import { RuleSection } from "./RuleSection";

function LearnSheet({ skill }: { skill: SkillKey }) {
  const { view, open } = usePlay();
  const { rules, can } = view;
  return (
    <ConfirmAct
      act={{ do: "pick_skill", skill }}
      verdict={can.hero.pick_skill[skill]}
      kind="primary"
      onCancel={() => open(<SkillSheet />)}
    >
      <Icon of={skillIcon(skill)} class="portrait" />
      <p>{skillText(rules, skill)}</p>
      <p class="muted">{t.forGood}</p>
    </ConfirmAct>
  );
}

export function SkillSheet() {
  const { view, me, side, open, close } = usePlay();
  const offered = skillsInPlay(view.rules).filter((skill) => !me.skills.includes(skill));
  function group(title: string, owner: string | null) {
    const within = offered.filter((skill) => view.skills[skill]?.side === owner);
    return (
      <>
        {within.length > 0 && <h3 class="rule">{title}</h3>}
        {within.map((skill) => (
          <ActButton
            key={skill}
            verdict={view.can.hero.pick_skill[skill]}
            icon={skillIcon(skill)}
            label={skillName(skill)}
            note={skillText(view.rules, skill)}
            onTap={() => open(<LearnSheet skill={skill} />)}
          />
        ))}
      </>
    );
  }
  return (
    <Sheet title={t.pick({ picks: me.picks })} onClose={close}>
      {group(t.only({ side: sideNames[side] }), side)}
      {group(t.neutral, null)}
    </Sheet>
  );
}

/** There only while the hero has skills to pick. */
export function OwedSkills() {
  const { me, open, view } = usePlay();
  if (!me.side || me.picks === 0 || me.status === "removed" || view.phase === "ended") return null;
  return (
    <ActButton
      look="primary"
      icon={icons.level}
      label={t.pick({ picks: me.picks })}
      onTap={() => open(<SkillSheet />)}
    />
  );
}

export function KnownSkills({ known }: { known: SkillKey[] }) {
  const { rules } = usePlay().view;
  return (
    <>
      {known.map((skill) => (
        <RuleSection
          key={skill}
          icon={skillIcon(skill)}
          title={skillName(skill)}
          text={skillText(rules, skill)}
        />
      ))}
    </>
  );
}
