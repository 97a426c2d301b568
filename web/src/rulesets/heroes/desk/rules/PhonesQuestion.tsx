import phone from "icon:smartphone";
import t from "#messages/heroes-desk/phonesQuestion";
import { Chips } from "../../../../shell/desk/ui/fields";
import { Panel } from "../../../../shell/desk/ui/Panel";
import type { RulesForm } from "./draft";

/** The answer is a house rule, so that it goes with the rules into their file and into the next game. */
export function PhonesQuestion({ form: { rules, change } }: { form: RulesForm }) {
  return (
    <Panel title={t.title} icon={phone}>
      <Chips
        label={t.title}
        value={rules.no_phones}
        onChange={(no_phones) => change({ no_phones })}
        options={[
          [false, t.phones],
          [true, t.none],
        ]}
      />
      <small class="muted">{t.about}</small>
    </Panel>
  );
}
