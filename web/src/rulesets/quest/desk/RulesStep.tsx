import book from "icon:open-book";
import { useRef } from "preact/hooks";
import waitLabels, { keys as waitKeys } from "#messages/quest-desk/ruleSeconds";
import switchWords, { keys as switchKeys } from "#messages/quest-desk/ruleSwitches";
import t from "#messages/quest-desk/rulesStep";
import type { QuestSettings, QuestView } from "../../../generated/protocol";
import type { KeysOf } from "../../../lib/json";
import { useRedraw } from "../../../lib/link/hooks";
import { usePolled } from "../../../lib/polling";
import { api } from "../../../shell/desk/api";
import { useCommand } from "../../../shell/desk/game/command";
import { useLiveGame } from "../../../shell/desk/game/context";
import type { SetupStep } from "../../../shell/desk/ruleset";
import { CheckField, Chips, SelectField } from "../../../shell/desk/ui/fields";
import { Panel, Problem } from "../../../shell/desk/ui/Panel";
import { RuleNumber } from "../../../shell/desk/ui/RuleInput";
import { PackPanel } from "./PackPanel";

// A house rule gets its box from its words, and does not compile without them.
const waits = waitKeys as (keyof QuestSettings["seconds"])[];
const switches = switchKeys as KeysOf<QuestSettings, boolean>[];

/** `set_rules` replaces them all, so a change builds on the last one sent until the view has caught up. */
function useSettings() {
  const { view } = useLiveGame<QuestView>();
  const { send, pending, problem } = useCommand();
  const sent = useRef<{ settings: QuestSettings; over: QuestSettings }>();
  const redraw = useRedraw();
  const settings =
    sent.current && (pending || sent.current.over === view.rules) ? sent.current.settings : view.rules;

  async function change(changes: Partial<QuestSettings>) {
    sent.current = { settings: { ...settings, ...changes }, over: view.rules };
    if (await send({ do: "set_rules", rules: { ...sent.current.settings, pack: view.pack } })) return;
    sent.current = undefined;
    redraw();
  }
  return { settings, change, problem };
}

function HouseRules() {
  const { settings, change, problem } = useSettings();
  const form = usePolled(() => api("GET /api/rulesets"), 600_000).value?.quest;
  if (!form) return null;
  const paces = { learning: form.presets.learning, usual: form.defaults, brisk: form.presets.brisk };
  const presets = paces as Record<keyof typeof paces, QuestSettings>;
  const names = ["learning", "usual", "brisk"] as const;
  const pace = names.find((name) =>
    waits.every((wait) => presets[name].seconds[wait] === settings.seconds[wait]),
  );

  return (
    <Panel title={t.title} icon={book}>
      <p class="muted">{t.saved}</p>
      <Chips
        label={t.pace}
        value={pace}
        options={names.map((name) => [name, t[name]] as const)}
        onChange={(name) => name && change(presets[name])}
      />
      {switches.map((key) => (
        <CheckField
          key={key}
          {...switchWords[key]}
          value={settings[key]}
          onChange={(on) => change({ [key]: on })}
        />
      ))}
      <SelectField
        label={t.bots}
        value={settings.bots}
        options={(["sensible", "random"] as const).map((style) => [style, t[style]] as const)}
        onChange={(bots) => change({ bots })}
      />
      {waits.map((wait) => (
        <RuleNumber
          key={wait}
          label={waitLabels[wait]}
          value={settings.seconds[wait]}
          range={form.ranges[`seconds.${wait}`]}
          onCommit={(seconds) =>
            change({ seconds: { ...settings.seconds, [wait]: Math.round(seconds ?? 0) } })
          }
        />
      ))}
      <Problem text={problem} />
    </Panel>
  );
}

export const rulesStep: SetupStep = {
  title: () => t.step,
  icon: book,
  Body: () => (
    <div class="columns">
      <HouseRules />
      <PackPanel />
    </div>
  ),
};
