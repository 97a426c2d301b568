import battle from "#messages/heroes/battle";
import events from "#messages/heroes-events/notices";
import t from "#messages/heroes-phone/card";
import type { Side } from "../../../../generated/protocol";
import { Die } from "../../../../lib/ui/Die";
import { Icon } from "../../../../lib/ui/Icon";
import { creatureIcon, skillIcons } from "../../icons";
import { otherSide, signed, skillName, skillsInPlay, tiers } from "../../names";
import { usePlay } from "../play";
import { type StoredFight, setAnswer } from "./fight";
import { type Column, callable, type Progress } from "./walk";

export interface CardProps {
  fight: StoredFight;
  progress: Progress;
  /** The enemy's name. */
  enemy: string;
}

function Figure({ side, tier, value }: { side: Side; tier?: number; value?: number | number[] }) {
  const text = `${value ?? "?"}`;
  return (
    <>
      <small>
        {tier && <Icon of={creatureIcon(side, tier)} />}
        <span class={tier ? "unseen" : ""}>{tier ? battle.tier({ tier }) : t.rest}</span>
      </small>{" "}
      <b class={text.length > 2 ? "long" : ""}>{text}</b>
    </>
  );
}

/** A regiment that does not count keeps its figure, since the enemy may be typing it still. */
const struck = ({ ambushed, terrified }: Column, tier: number) =>
  ambushed.includes(tier) || terrified === tier ? "struck" : "";

function Score({ column: { die, bonus, total } }: { column: Column }) {
  const { view } = usePlay();
  if (bonus === undefined) return null;
  if (!die) return <span class="score">{t.bonus({ bonus })}</span>;
  return (
    <button type="button" class="score" onClick={() => setAnswer(view, die.key)}>
      <span class="unseen">{battle.die} </span>
      <Die key={die.key} face={die.face} /> {bonus < 0 ? "−" : "+"} {Math.abs(bonus)} = <b>{total}</b>
    </button>
  );
}

/** What a fighter's skills did. A tap takes that die or that choice back. */
function Calls({ column }: { column: Column }) {
  const { view } = usePlay();
  return (
    <div class="calls">
      {column.calls.map(({ skill, key, face, tier, works }) => (
        <button
          key={key ?? skill}
          type="button"
          class={works === false ? "" : "works"}
          disabled={!key}
          onClick={() => key && setAnswer(view, key)}
        >
          <Icon of={skillIcons[skill]} />
          <span>
            <b>{skillName(skill)}</b>{" "}
            <small>
              {[tier && battle.tier({ tier }), face && t.face({ face })].filter(Boolean).join(" · ")}
              {works !== undefined && (works ? " ✓" : " ✗")}
            </small>
          </span>
        </button>
      ))}
    </div>
  );
}

/** For the enemy to read. Each thing appears only at the step at which a battle would tell it. */
export function OwnFigures({ fight, progress }: CardProps) {
  const { me, side } = usePlay();
  const own = progress.me;
  return (
    <section class="figures own" data-side={side} aria-label={t.ownCard}>
      <div class="whose">
        <h2>
          {me.name}
          <small>{progress.counting ? t.levelAndMagic(fight.hero) : t.showThis}</small>
        </h2>
        <Score column={own} />
      </div>
      <ul class="cells">
        {tiers.map((tier) => (
          <li key={tier} class={struck(own, tier)}>
            <Figure side={side} tier={tier} value={own.army[tier - 1]} />
          </li>
        ))}
        <li class="rest">
          <Figure side={side} value={own.rest} />
        </li>
      </ul>
      {fight.hero.event ? <small>{events.counted({ amount: signed(fight.hero.event) })}</small> : null}
      <Calls column={own} />
    </section>
  );
}

/** What has been typed of the enemy's card. A tap on a figure asks for it again. */
export function EnemyFigures({ fight, progress, enemy }: CardProps) {
  const { view, side } = usePlay();
  const theirs = otherSide(side);

  function cell(key: string, look: string, tier?: number) {
    return (
      <button
        key={key}
        type="button"
        class={look}
        aria-current={progress.prompt?.key === key}
        onClick={() => setAnswer(view, key)}
      >
        <Figure side={theirs} tier={tier} value={fight.answers[key]} />
      </button>
    );
  }

  return (
    <section class="figures" data-side={theirs} aria-label={t.enemyCard({ enemy })}>
      <div class="whose">
        <h2>{enemy}</h2>
        <Score column={progress.enemy} />
      </div>
      <div class="cells">
        {tiers.map((tier) => cell(`units ${tier}`, struck(progress.enemy, tier), tier))}
        {cell("rest", "rest")}
      </div>
      <EnemyCalls fight={fight} progress={progress} enemy={enemy} />
      <Calls column={progress.enemy} />
    </section>
  );
}

/** The phone cannot know the enemy's skills, so it offers those that could be on the enemy's card by now. */
function EnemyCalls({ fight, progress, enemy }: CardProps) {
  const { view, side } = usePlay();
  const offered = callable.filter(
    (skill) =>
      skill in fight.answers ||
      (progress.open.includes(skill) &&
        skillsInPlay(view.rules).includes(skill) &&
        view.skills[skill]?.side !== side),
  );
  if (offered.length === 0) return null;
  return (
    <fieldset class="enemy-calls">
      <legend>{t.callsHelp({ enemy })}</legend>
      {offered.map((skill) => {
        const called = skill in fight.answers;
        return (
          <button
            key={skill}
            type="button"
            aria-pressed={called}
            onClick={() => setAnswer(view, skill, called ? undefined : 1)}
          >
            <Icon of={skillIcons[skill]} /> {skillName(skill)}
          </button>
        );
      })}
    </fieldset>
  );
}
