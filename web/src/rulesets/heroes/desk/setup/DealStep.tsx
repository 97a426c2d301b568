import cards from "icon:card-random";
import { useState } from "preact/hooks";
import careWords from "#messages/care/roll";
import cityNames from "#messages/heroes/cities";
import sideNames from "#messages/heroes/sides";
import t from "#messages/heroes-desk/dealStep";
import type { Desk, HeroesView, Side } from "../../../../generated/protocol";
import { Button } from "../../../../lib/ui/Button";
import { useCommand } from "../../../../shell/desk/game/command";
import { hasNoPhones, isPhoneless, seatsPresent } from "../../../../shell/desk/players/contact";
import { PlayerRow } from "../../../../shell/desk/players/PlayerRow";
import type { SetupStep } from "../../../../shell/desk/ruleset";
import { Check } from "../../../../shell/desk/setup/StartStep";
import { Panel, Problem } from "../../../../shell/desk/ui/Panel";
import { headCount } from "../../../../shell/roll/people";
import { Emblem } from "../../Emblem";
import { cityIds, otherSide } from "../../names";
import { heroesPresent, isDealt, sides, useHeroesGame } from "../game";
import { PropCounts } from "./PropsStep";
import { useProposal } from "./proposal";

interface TeamProps {
  side: Side;
  home: string;
  members: string[];
  onMove?(hero: string): void;
}

const peopleIn = (heroes: string[], { seats }: Desk) =>
  heroes.reduce((sum, hero) => sum + headCount(seats[hero]), 0);

function Team({ side, home, members, onMove }: TeamProps) {
  const { nameOf, desk } = useHeroesGame();
  const hasPatrols = Object.values(desk.seats).some((seat) => headCount(seat) > 1);
  function label(hero: string) {
    const count = headCount(desk.seats[hero]);
    return count > 1 ? `${nameOf(hero)} ×${count}` : nameOf(hero);
  }
  return (
    <section class="city" data-side={side} aria-label={sideNames[side]}>
      <div class="city-banner">
        <Emblem side={side} />
        <div class="grow">
          <h3>
            {sideNames[side]} (
            {hasPatrols ? careWords.people({ count: peopleIn(members, desk) }) : members.length})
          </h3>
          <p>{home}</p>
        </div>
      </div>
      <ul class="tags team">
        {members.map((hero) => (
          <li key={hero}>
            {onMove ? <Button onClick={() => onMove(hero)}>{label(hero)}</Button> : label(hero)}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Whoever is on the roster and stayed at home would leave a side short. */
function NoShows() {
  const liveGame = useHeroesGame();
  const absent = seatsPresent(liveGame).filter(([, seat]) => isPhoneless(seat));
  if (absent.length === 0 || hasNoPhones(liveGame)) return null;
  return (
    <details>
      <summary>{t.absent({ count: absent.length })}</summary>
      <ul class="rows">
        {absent.map(([hero, seat]) => (
          <PlayerRow key={hero} hero={hero} number={seat.number} />
        ))}
      </ul>
    </details>
  );
}

function Proposing({ onDealt }: { onDealt(): void }) {
  const { view, desk } = useHeroesGame();
  const { proposal, setProposal, problem, shuffle } = useProposal();
  const dealing = useCommand();
  if (!proposal) return <Problem text={problem} />;
  const homes = { good: proposal.good_home, evil: proposal.good_home === "west" ? "east" : "west" } as const;
  const present = heroesPresent(view).map(([id]) => id);
  const members = (side: Side) => present.filter((hero) => proposal.sides[hero] === side);
  const [good, evil] = [peopleIn(members("good"), desk), peopleIn(members("evil"), desk)];

  const deal = async () => {
    if (!(await dealing.send({ do: "deal", ...proposal }))) return;
    setProposal(null);
    onDealt();
  };

  return (
    <>
      <NoShows />
      <p>{t.proposal}</p>
      <div class="columns">
        {sides.map((side) => (
          <Team
            key={side}
            side={side}
            home={cityNames[homes[side]]}
            members={members(side)}
            onMove={(hero) =>
              setProposal({ ...proposal, sides: { ...proposal.sides, [hero]: otherSide(side) } })
            }
          />
        ))}
      </div>
      <div class="buttons">
        <Button onClick={shuffle}>{t.shuffle}</Button>
        <Button onClick={() => setProposal({ ...proposal, good_home: homes.evil })}>{t.swap}</Button>
        <Button kind="primary" icon={cards} pending={dealing.pending} onClick={deal}>
          {t.deal}
        </Button>
        <Problem text={dealing.problem || problem} />
      </div>
      {Math.abs(good - evil) > 1 && <p class="notice">{t.uneven({ good, evil })}</p>}
    </>
  );
}

function Dealt({ onAgain }: { onAgain(): void }) {
  const { view } = useHeroesGame();
  return (
    <>
      <p class="notice" role="status">
        {view.rules.no_phones ? t.dealtForCards : t.dealt}
      </p>
      <div class="columns">
        {sides.map((side) => (
          <Team
            key={side}
            side={side}
            home={cityIds.flatMap((id) => (view.cities[id].owner === side ? [cityNames[id]] : [])).join(", ")}
            members={heroesPresent(view).flatMap(([id, hero]) => (hero.side === side ? [id] : []))}
          />
        ))}
      </div>
      <div class="buttons">
        <Button onClick={onAgain}>{t.again}</Button>
      </div>
    </>
  );
}

function Deal() {
  const { view } = useHeroesGame();
  const dealt = isDealt(view);
  // Cards show the sides, so a game without phones is dealt before anything is printed or laid out.
  const hideFirst = !dealt && !view.rules.no_phones;
  const [again, setAgain] = useState(false);
  return (
    <Panel title={t.title} icon={cards}>
      {hideFirst && <p>{t.hideFirst}</p>}
      {hideFirst && <PropCounts />}
      {dealt && !again ? (
        <Dealt onAgain={() => setAgain(true)} />
      ) : (
        <Proposing onDealt={() => setAgain(false)} />
      )}
    </Panel>
  );
}

export function DealChecks() {
  const { view } = useHeroesGame();
  if (!isDealt(view)) return <Check ok={false}>{t.notDealt}</Check>;
  if (view.rules.no_phones) return null;
  const present = heroesPresent(view);
  const ready = present.filter(([, hero]) => hero.picks === 0).length;
  return <Check ok={ready === present.length}>{t.picked({ ready, all: present.length })}</Check>;
}

export const dealStep: SetupStep = {
  title: () => t.step,
  icon: cards,
  Body: Deal,
  required: true,
  isDone: ({ view }) => isDealt(view as HeroesView),
};
