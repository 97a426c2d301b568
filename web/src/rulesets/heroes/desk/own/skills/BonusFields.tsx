import t from "#messages/own-skills/form";
import perWords, { keys as perKeys } from "#messages/own-skills/per";
import conditionWords from "#messages/own-skills/when";
import type { OwnSkill, Per, When } from "../../../../../generated/protocol";
import { Chips } from "../../../../../shell/desk/ui/fields";
import { Problem } from "../../../../../shell/desk/ui/Panel";
import { Stepper } from "../../../../../shell/desk/ui/Stepper";
import { icons } from "../../../icons";
import { conditions } from "../../../skills";
import { limits } from "./skill-checks";

/** The parts of a skill's sentence, each in the words that the sentence will have. */
export function BonusFields({ skill, edit }: { skill: OwnSkill; edit(changes: Partial<OwnSkill>): void }) {
  const { bonus, when, per } = skill;
  const toggle = (word: When) =>
    edit({ when: conditions.filter((each) => when.includes(each) !== (each === word)) });
  const isWrong = Math.abs(bonus) > limits.bonus || Math.abs(bonus) % 1 > 0;
  return (
    <>
      <Stepper
        label={t.bonus}
        icon={icons.battle}
        min={-limits.bonus}
        max={limits.bonus}
        value={bonus}
        onChange={(amount) => edit({ bonus: amount })}
      />
      <Problem text={isWrong ? t.range({ most: limits.bonus }) : ""} />
      <h3>
        {t.when} <small class="muted">{t.whenHint}</small>
      </h3>
      <fieldset class="chips skill-words" aria-label={t.when}>
        {conditions.map((word) => (
          <button key={word} type="button" aria-pressed={when.includes(word)} onClick={() => toggle(word)}>
            {conditionWords[word]}
          </button>
        ))}
      </fieldset>
      <h3>{t.per}</h3>
      <Chips
        label={t.per}
        value={per}
        options={[[null, t.once], ...(perKeys as Per[]).map((each) => [each, perWords[each]] as const)]}
        onChange={(chosen) => edit({ per: chosen })}
      />
    </>
  );
}
