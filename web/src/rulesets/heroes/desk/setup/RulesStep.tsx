import book from "icon:open-book";
import hints, { keys as hintKeys } from "#messages/heroes-desk/ruleHints";
import t from "#messages/heroes-desk/rulesStep";
import type { HouseRules } from "../../../../generated/protocol";
import type { KeysOf } from "../../../../lib/json";
import type { SetupStep } from "../../../../shell/desk/ruleset";
import { CheckField } from "../../../../shell/desk/ui/fields";
import { Panel, Problem } from "../../../../shell/desk/ui/Panel";
import { RuleNumber } from "../../../../shell/desk/ui/RuleInput";
import { OwnGame } from "../own/OwnGame";
import { useHouseRules, useRulebook } from "../rules/draft";
import { ruleLabel } from "../rules/labels";
import { PhonesQuestion } from "../rules/PhonesQuestion";
import { Presets } from "../rules/Presets";
import { RuleGroups } from "../rules/RuleGroups";
import { LoadRules, SaveRules } from "../rules/RulesFile";
import { SkillsInPlay } from "../rules/SkillsInPlay";
import { WifiQuestion } from "../rules/WifiQuestion";

/** A house rule that is on or off gets its box from its hint, and does not compile without one. */
const switches = hintKeys as KeysOf<HouseRules, boolean>[];

function Rules() {
  const form = useHouseRules();
  const rulebook = useRulebook();
  const { rules, change } = form;
  if (!rulebook) return null;

  return (
    <OwnGame>
      <PhonesQuestion form={form} />
      {!rules.no_phones && <WifiQuestion form={form} />}
      <Panel title={t.title} icon={book}>
        <p class="muted">{t.saved}</p>
        <Presets form={form} rulebook={rulebook}>
          <div class="fields wide">
            {switches.map((key) => (
              <CheckField
                key={key}
                label={ruleLabel("", key)}
                hint={hints[key]}
                value={rules[key]}
                onChange={(on) => change({ [key]: on })}
              />
            ))}
            <RuleNumber
              label={t.limit}
              fractional
              value={rules.time_limit / 60}
              range={rulebook.ranges.time_limit?.map((seconds) => seconds / 60)}
              onCommit={(minutes) => change({ time_limit: Math.round((minutes ?? 0) * 60) })}
            />
          </div>
          <Problem text={form.problem} />
          <SkillsInPlay form={form} />
          <details>
            <summary>{t.numbers}</summary>
            <RuleGroups form={form} ranges={rulebook.ranges} />
          </details>
        </Presets>
        <div class="buttons">
          <SaveRules />
          <LoadRules />
        </div>
      </Panel>
    </OwnGame>
  );
}

export const rulesStep: SetupStep = { title: () => t.step, icon: book, Body: Rules };
