import router from "icon:wifi-router";
import t from "#messages/heroes-desk/wifiQuestion";
import { Chips } from "../../../../shell/desk/ui/fields";
import { Panel } from "../../../../shell/desk/ui/Panel";
import type { RulesForm } from "./draft";

/** The answer is the house rule itself, so the two cannot disagree. */
export function WifiQuestion({ form: { rules, change } }: { form: RulesForm }) {
  return (
    <Panel title={t.title} icon={router}>
      <Chips
        label={t.title}
        value={rules.field_fights}
        onChange={(field_fights) => change({ field_fights })}
        options={[
          [false, t.whole],
          [true, t.holes],
        ]}
      />
      <small class="muted">{t.about}</small>
    </Panel>
  );
}
