import "../../print/styles/tables.css";
import "./piles.css";
import sideNames from "#messages/heroes/sides";
import t from "#messages/heroes-desk/paper";
import type { HeroesView, Side } from "../../../../generated/protocol";
import { language } from "../../../../lib/messages/messages";
import { inPages, Paper } from "../../../../shell/desk/paper/Paper";
import {
  type LastState,
  type Pile,
  privatePile,
  publicPile,
  refereesPile,
} from "../../../../shell/desk/paper/piles";
import { cityIds } from "../../names";
import { CitySheet } from "../../print/sheets/CitySheet";
import { HeroSheet } from "../../print/sheets/HeroSheet";
import { RulesCard } from "../../print/sheets/RulesCard";
import { heroesPresent, sides, type WholeHero } from "../game";
import { OpenBattles } from "./OpenBattles";
import { OpenClaims } from "./OpenClaims";
import { Standing } from "./Standing";
import { TimerSheets } from "./TimerSheets";

type Last = LastState<HeroesView>;

const heroesOf = (view: HeroesView, side: Side | null) =>
  heroesPresent(view).filter(([, hero]) => hero.side === side);

/** With more than these, scrolling to a hero takes too long. */
const fewHeroes = 12;

/** Plain links, which work in a saved file too. */
function HeroIndex({ heroes }: { heroes: WholeHero[] }) {
  const byName = [...heroes].sort((one, other) => one.name.localeCompare(other.name, language()));
  return (
    <details class="hero-index">
      <summary>{t.find}</summary>
      {byName.map(({ number, name }) => (
        <a key={number} href={`#hero-${number}`}>
          {name} #{number}
        </a>
      ))}
    </details>
  );
}

function HeroSheets({ last, side }: { last: Last; side: Side | null }) {
  const heroes = heroesOf(last.view, side);
  return (
    <>
      {heroes.length > fewHeroes && <HeroIndex heroes={heroes.map(([, hero]) => hero)} />}
      {inPages(heroes, 6).map((some, page) => (
        <Paper key={page} kit={last} title={side ? sideNames[side] : t.unsided} class="cut-outs six">
          {some.map(([id, hero]) => (
            <HeroSheet key={id} view={last.view} hero={hero} nowMs={last.heardAtMs} />
          ))}
        </Paper>
      ))}
    </>
  );
}

/** No more than the side's own phones show. */
function sidePile(last: Last, side: Side): Pile {
  const owned = cityIds.filter((id) => last.view.cities[id].owner === side);
  return privatePile(
    sideNames[side],
    <>
      <HeroSheets last={last} side={side} />
      {owned.length > 0 && <CitySheet kit={last} cities={owned} />}
    </>,
  );
}

export function piles(last: Last): Pile[] {
  if (heroesPresent(last.view).length === 0) return [];
  const referees = refereesPile(
    <>
      <Standing last={last} />
      <TimerSheets last={last} />
      <OpenClaims last={last} />
      <OpenBattles last={last} />
      <CitySheet kit={last} cities={cityIds} />
      <HeroSheets last={last} side={null} />
    </>,
  );
  const manned = sides.filter((side) => heroesOf(last.view, side).length > 0);
  return [referees, ...manned.map((side) => sidePile(last, side)), publicPile(<RulesCard kit={last} />)];
}
