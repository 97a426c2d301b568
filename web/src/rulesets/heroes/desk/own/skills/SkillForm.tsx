import { useState } from "preact/hooks";
import t from "#messages/own-skills/form";
import type { OwnSkill, SkillKey } from "../../../../../generated/protocol";
import { localised } from "../../../../../lib/messages/localised";
import { Button } from "../../../../../lib/ui/Button";
import { CommandDialog } from "../../../../../shell/desk/game/command";
import { CheckField, Chips } from "../../../../../shell/desk/ui/fields";
import { ownSkillIcon } from "../../../icons";
import { skillName, skillsOf } from "../../../names";
import { sideOptions, useHeroesGame } from "../../game";
import { IconPicker } from "../IconPicker";
import { BonusFields } from "./BonusFields";
import { SkillCard } from "./SkillCard";
import { isNameTaken, keyFor, limits } from "./skill-checks";
import { trimmed, WordsField } from "./WordsField";

const blank: OwnSkill = { name: "", text: "", icon: null, side: null, bonus: 3, when: [], per: null };

/** A `null` removes it, which the type of changes cannot say. */
const setSkill = (key: SkillKey, skill: OwnSkill | null) =>
  ({ do: "set_rules", merge: true, rules: { own_skills: { [key]: skill as OwnSkill } } }) as const;

function RemoveSkill({ skill }: { skill: SkillKey }) {
  const { heroes } = useHeroesGame().view;
  const [name] = useState(skillName(skill));
  const count = Object.values(heroes).filter(({ skills }) => skills?.includes(skill)).length;
  return (
    <CommandDialog title={t.removeTitle({ skill: name })} command={setSkill(skill, null)}>
      <p>{t.holders({ count })}</p>
    </CommandDialog>
  );
}

/** With no key, for a new skill. A key stays when its name changes, so that heroes keep the skill. */
export function SkillForm({ stored }: { stored?: SkillKey }) {
  const { view, open } = useHeroesGame();
  const [skill, setDraft] = useState((stored && view.rules.own_skills[stored]) || blank);
  const [apart, setApart] = useState([skill.name, skill.text].some((words) => typeof words === "object"));
  // As they were at first, or a second try after a lost reply would make a second skill.
  const [taken] = useState(skillsOf(view.rules));
  const edit = (changes: Partial<OwnSkill>) => setDraft((draft) => ({ ...draft, ...changes }));

  const written = { ...skill, name: trimmed(skill.name, apart), text: trimmed(skill.text, apart) };
  const name = localised(written.name) || stored;
  const key = stored ?? keyFor(name ?? "", taken);
  const isWhole = name && Number.isInteger(skill.bonus) && Math.abs(skill.bonus) <= limits.bonus;
  return (
    <CommandDialog
      title={stored ? t.changeTitle : t.newTitle}
      action={name ? t.save : t.needsName}
      kind="primary"
      command={isWhole ? setSkill(key, written) : null}
    >
      <div class="preset own-skill skill-preview">
        <SkillCard skill={{ ...written, bonus: skill.bonus || 0 }} name={name ?? t.unnamed} />
      </div>
      <div class="skill-name">
        <IconPicker
          label={name ?? t.unnamed}
          value={skill.icon}
          fallback={ownSkillIcon}
          onChange={(icon) => edit({ icon: icon ?? null })}
        />
        <WordsField
          label={t.name}
          apart={apart}
          longest={limits.name}
          value={skill.name}
          onChange={(words) => edit({ name: words })}
        />
      </div>
      {name && isNameTaken(view.rules, name, key) && <p class="notice">{t.sameName}</p>}
      <BonusFields skill={skill} edit={edit} />
      <h3>{t.side}</h3>
      <Chips
        label={t.side}
        value={skill.side}
        options={[[null, t.either], ...sideOptions()]}
        onChange={(side) => edit({ side })}
      />
      <WordsField
        label={t.text}
        apart={apart}
        longest={limits.text}
        lines={2}
        value={skill.text}
        onChange={(text) => edit({ text })}
      />
      <small class="muted">{t.textHint}</small>
      <CheckField label={t.apart} value={apart} onChange={setApart} />
      {stored && <Button onClick={() => open(<RemoveSkill skill={stored} />)}>{t.remove}</Button>}
    </CommandDialog>
  );
}
