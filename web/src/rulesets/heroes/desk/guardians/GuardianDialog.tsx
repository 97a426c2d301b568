import { useState } from "preact/hooks";
import t from "#messages/guardians/desk";
import factWords from "#messages/guardians/facts";
import battleWords from "#messages/heroes/battle";
import nouns from "#messages/heroes/nouns";
import type { GuardianPlan } from "../../../../generated/protocol";
import { isWholeWithin, isWithin } from "../../../../lib/numbers";
import { CommandDialog } from "../../../../shell/desk/game/command";
import { CheckField, Chips, NumberField, TextField } from "../../../../shell/desk/ui/fields";
import { Problem } from "../../../../shell/desk/ui/Panel";
import { tiers } from "../../names";
import { useHeroesGame } from "../game";
import { Hardness } from "./Hardness";

const longestName = 60;
const most = { units: 9999, bonus: 100, prize: 100, minutes: 1440 };

const strengths = {
  easy: { army: [8, 0, 0, 0, 0], bonus: 0 },
  fair: { army: [12, 8, 4, 0, 0], bonus: 6 },
  fierce: { army: [20, 15, 10, 5, 2], bonus: 18 },
};
type Strength = keyof typeof strengths;

/** It says nothing of the name, since a log that is stripped of its names keeps it. */
function freeKey(taken: string[]): string {
  let number = 1;
  while (taken.includes(`g${number}`)) number++;
  return `g${number}`;
}

export function GuardianDialog({ known }: { known?: GuardianPlan }) {
  const { view } = useHeroesGame();
  // Chosen once: a second try after a lost reply must be the same command.
  const [guardian] = useState(() => known?.guardian ?? freeKey(Object.keys(view.guardians ?? {})));
  const [draft, setDraft] = useState({
    name: known?.name ?? "",
    army: known?.army ?? strengths.fair.army,
    bonus: known?.bonus ?? strengths.fair.bonus,
    resources: known?.prize?.resources ?? 1,
    artifacts: known?.prize?.artifacts ?? 1,
    returns: !known || typeof known.seconds === "number",
    minutes: (known?.seconds ?? 600) / 60,
  });
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });

  // An empty box counts as none.
  const name = draft.name.trim();
  const army = draft.army.map((units) => units || 0);
  const bonus = draft.bonus || 0;
  const prize = { resources: draft.resources || 0, artifacts: draft.artifacts || 0 };
  const faults = [
    !army.every((units) => isWholeWithin(units, 0, most.units)) &&
      t.range({ what: nouns.army, least: 0, most: most.units }),
    !isWholeWithin(bonus, -most.bonus, most.bonus) &&
      t.range({ what: battleWords.bonus, least: -most.bonus, most: most.bonus }),
    !Object.values(prize).every((count) => isWholeWithin(count, 0, most.prize)) &&
      t.range({ what: factWords.prize, least: 0, most: most.prize }),
    draft.returns && !isWithin(draft.minutes, 0, most.minutes) && t.minutesRange({ most: most.minutes }),
  ];
  const fault = faults.find(Boolean) || "";
  const plan = {
    guardian,
    name,
    army,
    bonus,
    prize,
    seconds: draft.returns ? Math.round(draft.minutes * 60) : null,
  };
  const kinds = Object.keys(strengths) as Strength[];
  const strength = kinds.find(
    (kind) => `${strengths[kind].army}` === `${army}` && strengths[kind].bonus === bonus,
  );

  return (
    <CommandDialog
      title={known ? t.changeOne({ name: known.name }) : t.newOne}
      action={t.save}
      kind="primary"
      command={name && !fault ? { do: known ? "change_guardian" : "add_guardian", ...plan } : null}
    >
      <TextField
        label={t.name}
        placeholder={t.example}
        maxLength={longestName}
        value={draft.name}
        onChange={(typed) => change({ name: typed })}
      />
      <Chips
        label={t.strength}
        value={strength}
        options={kinds.map((kind) => [kind, t.strengths[kind]] as const)}
        onChange={(kind) => kind && change(strengths[kind])}
      />
      <h3>{t.troops}</h3>
      <div class="fields guardian-army">
        {tiers.map((tier) => (
          <NumberField
            key={tier}
            label={battleWords.tier({ tier })}
            max={most.units}
            value={draft.army[tier - 1] ?? 0}
            onChange={(units) =>
              change({ army: draft.army.map((was, at) => (at === tier - 1 ? units : was)) })
            }
          />
        ))}
        <NumberField
          label={battleWords.bonus}
          min={-most.bonus}
          max={most.bonus}
          value={draft.bonus}
          onChange={(typed) => change({ bonus: typed })}
        />
      </div>
      <Hardness army={army} bonus={bonus} />
      <h3>{t.prize}</h3>
      <div class="fields">
        {(["resources", "artifacts"] as const).map((what) => (
          <NumberField
            key={what}
            label={nouns[what]}
            max={most.prize}
            value={draft[what]}
            onChange={(count) => change({ [what]: count })}
          />
        ))}
      </div>
      <CheckField label={t.returns} value={draft.returns} onChange={(returns) => change({ returns })} />
      {draft.returns && (
        <NumberField
          label={t.minutes}
          step="any"
          value={draft.minutes}
          onChange={(minutes) => change({ minutes })}
        />
      )}
      <Problem text={fault} />
    </CommandDialog>
  );
}
