import forest from "icon:forest";
import router from "icon:wifi-router";
import t from "#messages/heroes-desk/wifiQuestion";
import { Icon } from "../../../../lib/ui/Icon";
import { Panel } from "../../../../shell/desk/ui/Panel";
import type { RulesForm } from "./draft";

const answers = [
  { name: "whole", icon: router, field_fights: false },
  { name: "holes", icon: forest, field_fights: true },
] as const;

/** The answer is the house rule itself, so the two cannot disagree. */
export function WifiQuestion({ form: { rules, change } }: { form: RulesForm }) {
  return (
    <Panel title={t.title} icon={router}>
      <div class="presets">
        {answers.map(({ name, icon, field_fights }) => (
          <button
            key={name}
            type="button"
            class="preset"
            aria-pressed={rules.field_fights === field_fights}
            onClick={() => change({ field_fights })}
          >
            <Icon of={icon} />
            <span>
              <strong>{t[name].name}</strong>
              <small>{t[name].about}</small>
            </span>
          </button>
        ))}
      </div>
    </Panel>
  );
}
