import nouns from "#messages/heroes/nouns";
import type { Force } from "../../../../generated/protocol";
import { replaced } from "../../../../lib/lists";
import { CorrectionDialog } from "../../../../shell/desk/journal/CorrectionDialog";
import { CheckField } from "../../../../shell/desk/ui/fields";
import { Stepper } from "../../../../shell/desk/ui/Stepper";
import { creatureIcon, icons } from "../../icons";
import { creatureName, skillName, skillsInPlay, skillsOf, tiers } from "../../names";
import { useHeroesGame, type WholeHero } from "../game";
import { useEdits } from "./edits";
import { ResourceFields } from "./ResourceFields";

const counts = [
  ["level", "level"],
  ["artifacts", "artifact"],
  ["machines", "machine"],
  ["magic", "magic"],
] as const;

export function CorrectHero({ hero, asOpened }: { hero: string; asOpened: WholeHero }) {
  const { view, nameOf } = useHeroesGame();
  const live = { ...asOpened, ...view.heroes[hero] };
  const known = Object.fromEntries(skillsOf(view.rules).map((skill) => [skill, live.skills.includes(skill)]));
  const { shown, edit, changes } = useEdits({ ...live, skills: known });
  const side = shown.side ?? "good";
  const onOffer = skillsInPlay(view.rules).filter(
    (skill) => (view.skills[skill]?.side ?? shown.side) === shown.side,
  );

  const regiments = (place: Force) => (
    <fieldset class="steppers">
      <legend>{nouns[place]}</legend>
      {tiers.map((tier) => (
        <Stepper
          key={tier}
          icon={creatureIcon(side, tier)}
          label={creatureName(view.rules, side, tier)}
          value={shown[place][tier - 1] ?? 0}
          onChange={(units) => edit({ [place]: replaced(shown[place], tier - 1, units) })}
        />
      ))}
    </fieldset>
  );

  return (
    <CorrectionDialog
      title={`${nouns.correct}: ${nameOf(hero)}`}
      command={changes && { do: "correct_hero", hero, ...(changes as object) }}
    >
      <div class="steppers">
        {counts.map(([key, icon]) => (
          <Stepper
            key={key}
            icon={icons[icon]}
            label={nouns[key]}
            value={shown[key]}
            onChange={(value) => edit({ [key]: value })}
          />
        ))}
        <ResourceFields value={shown.resources} onChange={(resources) => edit({ resources })} />
        <CheckField label={nouns.star} value={shown.star} onChange={(star) => edit({ star })} />
      </div>
      {regiments("army")}
      <details>
        <summary>{nouns.reserve}</summary>
        {regiments("reserve")}
      </details>
      <details>
        <summary>{nouns.skills}</summary>
        <div class="fields wide">
          {onOffer.map((skill) => (
            <CheckField
              key={skill}
              label={skillName(skill)}
              value={shown.skills[skill] ?? false}
              onChange={(has) => edit({ skills: { [skill]: has } })}
            />
          ))}
        </div>
      </details>
    </CorrectionDialog>
  );
}
