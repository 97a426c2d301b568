import { useMemo } from "preact/hooks";
import cityNames from "#messages/heroes/cities";
import nouns from "#messages/heroes/nouns";
import t from "#messages/heroes-replay/board";
import type { HeroView, SpyReport, Troops } from "../../../generated/protocol";
import { momentText } from "../../../lib/time";
import { type Condition, conditionsOf, jobName } from "../conditions";
import { creatureIcon, icons, skillIcon } from "../icons";
import { creatureName, skillName, tiers } from "../names";
import { countOf } from "../resources";
import { Amount } from "./Amount";
import type { Players } from "./cast";
import { Timer } from "./Timer";

interface Props {
  id: string;
  hero: HeroView;
  /** The latest that the viewer's spies have seen of this hero, if it is an enemy. */
  report?: SpyReport;
  players: Players;
}

function Forces({ hero, report, players }: Props) {
  const side = hero.side ?? "good";
  const { army, reserve } = report ?? hero;
  const regiments = (troops: Troops = []) =>
    tiers
      .filter((tier) => troops[tier - 1])
      .map((tier) => (
        <Amount
          key={tier}
          icon={creatureIcon(side, tier)}
          name={creatureName(players.rules, side, tier)}
          amount={troops[tier - 1]}
        />
      ));
  return (
    <>
      {report && <small>{t.spied({ time: momentText(report.at_ms) })}</small>}
      <p class="amounts army">{regiments(army)}</p>
      {reserve?.some(Boolean) && (
        <p class="amounts muted">
          <small>{nouns.reserve}</small> {regiments(reserve)}
        </p>
      )}
    </>
  );
}

function Standing(props: Props) {
  const { id, hero, players } = props;
  const goods = [
    {
      icon: icons.resource,
      name: nouns.resources,
      amount: hero.resources && countOf(hero.resources),
    },
    { icon: icons.artifact, name: nouns.artifacts, amount: hero.artifacts },
    { icon: icons.machine, name: nouns.machines, amount: hero.machines },
    { icon: icons.magic, name: nouns.magic, amount: hero.magic },
  ];
  const states = conditionsOf(hero, players.heroes, ["out", "battle", "trench", "peace"]).filter(
    ({ wait }) => !wait,
  );
  return (
    <>
      <h3>
        <span class="level" title={nouns.level}>
          <span class="unseen">{nouns.level} </span>
          {hero.level ?? "?"}
        </span>{" "}
        {players.nameOf(id)}
      </h3>
      <Forces {...props} />
      <p class="amounts">
        {hero.skills?.map((skill) => (
          <Amount key={skill} icon={skillIcon(skill)} name={skillName(skill)} />
        ))}
        {hero.star && <Amount icon={icons.star} name={nouns.star} />}
        {goods.map((each) => (each.amount ? <Amount key={each.icon} {...each} /> : null))}
      </p>
      {states.map(({ label }) => (
        <p key={label} class="state">
          {label}
        </p>
      ))}
    </>
  );
}

function timerLabel(condition: Condition): string {
  if (condition.kind !== "work") return condition.label;
  return `${jobName(condition.job)} · ${cityNames[condition.job.city]}`;
}

export function HeroTile({ timeMs, ...props }: Props & { timeMs: number }) {
  const { id, hero, report, players } = props;
  // While the replay plays, most heroes change only in their timers.
  const standing = useMemo(() => <Standing {...props} />, [hero, report, players]);
  const timed = useMemo(
    () => conditionsOf(hero, players.heroes, ["work", "out", "truce", "grace", "cooldown"]),
    [hero, players],
  );
  return (
    <li class={`hero ${hero.out_of_play ? "out" : ""} ${hero.in_battle ? "fighting" : ""}`} data-hero={id}>
      {standing}
      {timed.map(
        (each) =>
          each.wait && <Timer key={each.label} label={timerLabel(each)} wait={each.wait} timeMs={timeMs} />,
      )}
    </li>
  );
}
