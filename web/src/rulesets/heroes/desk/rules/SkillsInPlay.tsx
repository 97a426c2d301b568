import t from "#messages/heroes-desk/skillsInPlay";
import { CheckField } from "../../../../shell/desk/ui/fields";
import { type SkillKey, skillName, skillsInPlay, skillsOf } from "../../names";
import { skillText } from "../../skills";
import type { RulesForm } from "./draft";

export function SkillsInPlay({ form: { rules, change }, open }: { form: RulesForm; open?: boolean }) {
  const skills = skillsOf(rules);
  const inPlay = skillsInPlay(rules);
  function allow(skill: SkillKey, allowed: boolean) {
    const stays = (each: SkillKey) => (each === skill ? allowed : inPlay.includes(each));
    return change({ banned_skills: skills.filter((each) => !stays(each)) });
  }
  return (
    <details open={open}>
      <summary>{t.title({ count: inPlay.length, all: skills.length })}</summary>
      <p class="muted">{t.about}</p>
      <div class="fields wide">
        {skills.map((skill) => (
          <CheckField
            key={skill}
            label={skillName(skill)}
            hint={skillText(rules, skill)}
            value={inPlay.includes(skill)}
            onChange={(allowed) => allow(skill, allowed)}
          />
        ))}
      </div>
    </details>
  );
}
