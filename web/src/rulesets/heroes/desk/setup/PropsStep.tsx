import nouns from "#messages/heroes/nouns";
import t from "#messages/heroes-desk/propsStep";
import ruleLabels from "#messages/heroes-desk/ruleLabels";
import type { HeroesView } from "../../../../generated/protocol";
import { Icon } from "../../../../lib/ui/Icon";
import type { SetupStep } from "../../../../shell/desk/ruleset";
import { Chips } from "../../../../shell/desk/ui/fields";
import { Panel, Problem } from "../../../../shell/desk/ui/Panel";
import { RuleNumber } from "../../../../shell/desk/ui/RuleInput";
import { icons } from "../../icons";
import { useHeroesGame } from "../game";
import { useHouseRules, useRulebook } from "../rules/draft";
import { MarshalsNeeded } from "./MarshalsNeeded";

const usualHeadcounts = [8, 12, 16, 24, 40];
const usualCamps = [20, 30, 40, 60, 100];

export function PropCounts() {
  const { props, cities } = useHeroesGame().view;
  const counts = [
    [icons.city, t.cities, Object.keys(cities).length],
    [icons.mine, ruleLabels.props.mines, props.mines],
    [icons.resource, ruleLabels.props.mine_stock, props.mine_stock],
    [icons.store, t.balls, props.mines * props.mine_stock],
    [icons.star, nouns.stars, props.stars],
    [icons.artifact, nouns.artifacts, props.artifacts],
  ] as const;
  return (
    <ul class="tokens large" aria-label={t.title}>
      {counts.map(([icon, label, amount]) => (
        <li key={label} class="token">
          <Icon of={icon} />
          <small>{label}</small> <b>{amount}</b>
        </li>
      ))}
    </ul>
  );
}

function Props() {
  const { view, desk } = useHeroesGame();
  const { rules, change, problem } = useHouseRules();
  const rulebook = useRulebook();
  const plenty = rulebook?.defaults.props.resources_per_hero ?? 0;
  const scales = Array.from({ length: plenty }, (_, less) => plenty - less);
  // One tap on a count for each hero would ask for thousands of balls again.
  const recycles = rules.loose_resources && rules.props.mine_stock !== null;
  const exact = {
    mines: ruleLabels.props.mines,
    mine_stock: ruleLabels.props.mine_stock,
    stars: nouns.stars,
    artifacts: nouns.artifacts,
  };

  const box = (key: keyof typeof rules.props, label: string, placeholder?: string) => (
    <RuleNumber
      key={key}
      label={label}
      value={rules.props[key]}
      range={rulebook?.ranges[`props.${key}`]}
      placeholder={placeholder}
      onCommit={(value) => change({ props: { [key]: value } })}
    />
  );

  return (
    <Panel title={t.title} icon={icons.store}>
      {desk.details.printed_url && <p class="notice">{t.printed}</p>}
      <div class="fields wide">
        <div class="stack">
          <RuleNumber
            label={ruleLabels.props.heroes}
            value={rules.props.heroes || null}
            range={rulebook?.ranges["props.heroes"]}
            placeholder={t.whoever}
            onCommit={(heroes) => change({ props: { heroes: heroes ?? 0 } })}
          />
          <Chips
            label={t.usual}
            value={rules.props.heroes}
            onChange={(heroes) => change({ props: { heroes } })}
            options={(rules.no_phones ? usualCamps : usualHeadcounts).map(
              (many) => [many, `${many}`] as const,
            )}
          />
        </div>
        {!recycles && (
          <div class="field">
            <span>{ruleLabels.props.resources_per_hero}</span>
            <Chips
              label={ruleLabels.props.resources_per_hero}
              value={rules.props.mine_stock === null ? rules.props.resources_per_hero : 0}
              onChange={(each) => change({ props: { resources_per_hero: each, mine_stock: null } })}
              options={scales.map(
                (each) => [each, each === plenty ? t.byTheBook({ count: each }) : `${each}`] as const,
              )}
            />
          </div>
        )}
      </div>
      {view.props.mines > 0 ? <PropCounts /> : <p class="notice">{t.ask}</p>}
      {recycles && <p class="muted">{t.carryBack}</p>}
      <Problem text={problem} />
      <div>
        <details>
          <summary>{t.exact}</summary>
          <div class="fields">
            {(Object.keys(exact) as (keyof typeof exact)[]).map((key) =>
              box(key, exact[key], `${view.props[key]}`),
            )}
          </div>
        </details>
        <details>
          <summary>{t.formula}</summary>
          <div class="fields">
            {(["heroes_per_mine", "stars_per_hero", "artifacts_per_hero"] as const).map((key) =>
              box(key, ruleLabels.props[key]),
            )}
            {box("resources_per_hero", ruleLabels.props.resources_per_hero)}
          </div>
        </details>
      </div>
      {view.props.mines > 0 && <MarshalsNeeded />}
    </Panel>
  );
}

export const propsStep: SetupStep = {
  title: () => t.step,
  icon: icons.store,
  Body: Props,
  isDone: ({ view }) => (view as HeroesView).props.mines > 0,
};
