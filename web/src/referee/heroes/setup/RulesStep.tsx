import hourglass from "icon:hourglass";
import book from "icon:open-book";
import scales from "icon:scales";
import type { HouseRules } from "../../../generated/protocol";
import { catalogue } from "../../../shared/language";
import { Icon } from "../../../shared/ui/Icon";
import { CheckField } from "../../parts/fields";
import { Panel, Problem } from "../../parts/Panel";
import { RuleNumber } from "../../parts/RuleInput";
import type { SetupStep } from "../../ruleset";
import { merged, useHouseRules, useRulebook } from "../rules/draft";
import { RuleGroups } from "../rules/RuleGroups";
import { LoadRules, SaveRules } from "../rules/RulesFile";
import { useHeroesTable } from "../table";

const t = catalogue({
  en: {
    step: "Rules",
    title: "House rules",
    saved: "Pick one and go on, or change whatever you like. Changes are saved as you go.",
    numbers: "Change any number",
    limit: "Time limit in minutes (0 for none)",
    book: ["By the book", "The whole game, until one side has no city left."],
    quick: ["Quick game", "One hour, shorter waits, and no phone needed at the mines."],
    balanced: ["Balanced", "Two hours, with weaker Light and rarer strokes of luck, to even the sides."],
    loose_resources: ["Loose resources", "The balls are the only record until they reach a city."],
    presence: ["Proof of presence", "Players must scan or type the code of a mine, a prop or a city."],
    confirm_victory: ["I confirm the victory", "No secret is revealed until you have heard any dispute."],
    flee: ["Fleeing", "A defender may give up its troops instead of fighting."],
    table_dice: ["Real dice", "Players roll their own battle die and type what it shows."],
  },
  es: {
    step: "Reglas",
    title: "Reglas de la casa",
    saved: "Elige una y sigue, o cambia lo que quieras. Los cambios se guardan solos.",
    numbers: "Cambiar cualquier número",
    limit: "Límite de tiempo en minutos (0: sin límite)",
    book: ["Según el reglamento", "La partida entera, hasta que un bando se quede sin ciudades."],
    quick: ["Partida rápida", "Una hora, esperas más cortas y sin móvil en las minas."],
    balanced: ["Equilibrada", "Dos horas, con menos Luz y menos golpes de suerte, para igualar los bandos."],
    loose_resources: ["Recursos sueltos", "Las bolas son la única cuenta hasta que llegan a una ciudad."],
    presence: [
      "Prueba de presencia",
      "Hay que escanear o escribir el código de la mina, el objeto o la ciudad.",
    ],
    confirm_victory: [
      "Yo confirmo la victoria",
      "No se revela ningún secreto hasta que atiendas las reclamaciones.",
    ],
    flee: ["Huida", "Quien defiende puede ceder sus tropas en vez de luchar."],
    table_dice: ["Dados de verdad", "Cada cual tira su dado de batalla y escribe lo que sale."],
  },
});

const presets = [
  ["book", book],
  ["quick", hourglass],
  ["balanced", scales],
] as const;
const switches = ["loose_resources", "presence", "confirm_victory", "flee", "table_dice"] as const;

/** Props have a step of their own, so they do not tell one preset from another. */
function isPreset(rules: HouseRules, preset: HouseRules): boolean {
  return JSON.stringify(merged(rules, { ...preset, props: rules.props })) === JSON.stringify(rules);
}

function Rules() {
  const printed = useHeroesTable().desk.details.printed_url !== "";
  const form = useHouseRules();
  const rulebook = useRulebook();
  const { rules, change } = form;
  if (!rulebook) return null;

  function adopt(preset: HouseRules) {
    // A preset knows nothing of how many are coming, or of what is already on paper.
    void change({
      ...preset,
      props: printed ? rules.props : { ...preset.props, heroes: rules.props.heroes },
    });
  }

  return (
    <Panel title={t.title} icon={book}>
      <p class="muted">{t.saved}</p>
      <div class="presets">
        {presets.map(([name, icon]) => {
          const changes = rulebook.presets[name];
          if (!changes) return null;
          const preset = merged(rulebook.defaults, changes);
          return (
            <button
              key={name}
              type="button"
              class="preset"
              aria-pressed={isPreset(rules, preset)}
              onClick={() => adopt(preset)}
            >
              <Icon of={icon} />
              <span>
                <strong>{t[name][0]}</strong>
                <small>{t[name][1]}</small>
              </span>
            </button>
          );
        })}
      </div>
      <div class="fields wide">
        {switches.map((key) => (
          <CheckField
            key={key}
            label={t[key][0] ?? key}
            hint={t[key][1]}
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
      <details>
        <summary>{t.numbers}</summary>
        <RuleGroups form={form} ranges={rulebook.ranges} />
      </details>
      <div class="buttons">
        <SaveRules />
        <LoadRules />
      </div>
    </Panel>
  );
}

export const rulesStep: SetupStep = { title: () => t.step, icon: book, Body: Rules };
