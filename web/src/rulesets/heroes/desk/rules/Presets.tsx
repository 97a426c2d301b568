import hourglass from "icon:hourglass";
import kite from "icon:kite";
import book from "icon:open-book";
import scales from "icon:scales";
import type { ComponentChildren } from "preact";
import t from "#messages/heroes-desk/presets";
import type { HouseRules } from "../../../../generated/protocol";
import { list } from "../../../../lib/messages/wording";
import { Button } from "../../../../lib/ui/Button";
import { Icon } from "../../../../lib/ui/Icon";
import { changesBetween, merged } from "../changes";
import type { Rulebook, RulesForm } from "./draft";
import { type RuleLine, ruleLines } from "./rule-fields";

const presets = [
  ["children", kite],
  ["book", book],
  ["quick", hourglass],
  ["balanced", scales],
] as const;

function departures(lines: RuleLine[], base: HouseRules): RuleLine[] {
  const usual = new Map(ruleLines(base).map(({ path, value }) => [path, value]));
  return lines.filter(({ path, value }) => usual.get(path) !== value);
}

function summary(lines: RuleLine[], named = 5): string {
  const texts = lines.slice(0, named).map(({ label, value }) => `${label}: ${value}`);
  return list(lines.length > named ? [...texts, t.more({ count: lines.length - named })] : texts);
}

interface PresetsProps {
  form: RulesForm;
  rulebook: Rulebook;
  /** Controls that must not move when the list of changes appears. */
  children: ComponentChildren;
}

/** The rules are read as the nearest preset plus the referee's own changes, which outlive the preset. */
export function Presets({ form: { rules, change }, rulebook, children }: PresetsProps) {
  // Props have a step of their own, and may be on paper already. The other two answer the questions above.
  const { field_fights, no_phones, theme, own_skills } = rules;
  const kept = { props: rules.props, field_fights, no_phones, theme, own_skills };
  const rulesOf = (preset: object = {}) => ({ ...merged(rulebook.defaults, preset), ...kept });
  const offers = presets.map(([name, icon]) => ({ name, icon, preset: rulesOf(rulebook.presets[name]) }));
  const lines = ruleLines(rules);
  const { preset: nearest, departed } = [...offers.map(({ preset }) => preset), rulesOf()]
    .map((preset) => ({ preset, departed: departures(lines, preset) }))
    .reduce((best, each) => (each.departed.length < best.departed.length ? each : best));
  const own = changesBetween(nearest, rules);
  const forChildren = offers.some(({ name, preset }) => name === "children" && preset === nearest);
  const shown = offers.filter(({ name }) => name !== "children" || rules.no_phones || forChildren);

  function pick(name: string, preset: HouseRules) {
    // The children's game counts its props in its own way, which comes and goes with it.
    const recounts = (name === "children") !== forChildren;
    const props = {
      ...merged(rulebook.defaults, rulebook.presets[name] ?? {}).props,
      heroes: rules.props.heroes,
    };
    return change({ ...merged(preset, own ?? {}), ...(recounts && { props }) });
  }

  return (
    <>
      {rules.no_phones && <p class="notice">{t.offer({ preset: t.children.name })}</p>}
      <div class="presets">
        {shown.map(({ name, icon, preset }) => (
          <button
            key={name}
            type="button"
            class="preset"
            aria-pressed={preset === nearest}
            onClick={() => pick(name, preset)}
          >
            <Icon of={icon} />
            <span>
              <strong>{t[name].name}</strong>
              <small>{t[name].about}</small>
            </span>
          </button>
        ))}
      </div>
      {children}
      {own && (
        <div class="buttons">
          <p class="notice">{t.own({ changes: summary(departed) })}</p>
          <Button onClick={() => change(nearest)}>{t.drop}</Button>
        </div>
      )}
    </>
  );
}
