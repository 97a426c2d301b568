import cityNames from "#messages/heroes/cities";
import sideNames from "#messages/heroes/sides";
import figureWords from "#messages/heroes-replay/figures";
import results from "#messages/heroes-replay/results";
import t from "#messages/heroes-replay/summary";
import headings from "#messages/replay/headings";
import type {
  Ending,
  HeroCard,
  HeroesPastBattle,
  ReplaySummary,
  TurningPoint,
} from "../../generated/protocol";
import { language } from "../../lib/messages/messages";
import { heroName } from "../../shell/badges";
import { neutralColour, type SummaryLabels } from "../../shell/summary/labels";
import { buildingIcons, creatureIcon, icons, sideIcons, skillIcons } from "./icons";
import { type CityId, type Side, skillName } from "./names";
import { sideFill } from "./theme";

type FigureName = keyof typeof figureWords;

const figureIcons = (): Record<FigureName, string> => ({
  level: icons.level,
  won: icons.battle,
  cities: icons.siege,
  gathered: icons.mine,
  recruited: buildingIcons.horde,
  built: icons.work,
  found: icons.artifact,
  tricks: skillIcons.shadows,
  defences: icons.trench,
  lost: icons.fist,
});

const isSide = (team: string | null): team is Side => team === "good" || team === "evil";

/** Two decimals at most, but a chance that is neither nil nor certain never reads as either. */
export function chanceText(chance: number): string {
  const isSlim = Math.min(chance, 1 - chance) < 0.0001;
  return chance.toLocaleString(language(), { style: "percent", maximumFractionDigits: isSlim ? 5 : 2 });
}

function tellTurningPoint(summary: ReplaySummary, { kind, team, hero, subject }: TurningPoint): string {
  const name = (id: string | null) => heroName(summary.players, id ?? "");
  if (kind === "lead") return t.lead({ side: sideNames[team as Side] });
  if (kind === "capture") return t.capture({ hero: name(hero), city: cityNames[subject as CityId] });
  const odds = kind === "upset" && (summary.upset as HeroesPastBattle).odds;
  if (!odds) return t.firstBlood({ hero: name(hero), rival: name(subject) });
  return t.upset({
    hero: name(hero),
    rival: name(subject),
    chance: chanceText(Math.min(odds.attacker, odds.defender)),
  });
}

/** A hero's creature grows with its level, and the greatest bear their side's own arms. */
function portrait({ team, figures }: HeroCard): string {
  if (!isSide(team)) return icons.city;
  const tier = Math.ceil((figures.level ?? 1) / 2);
  return tier < 5 ? creatureIcon(team, tier) : sideIcons[team];
}

export function heroesLabels(summary: ReplaySummary): SummaryLabels {
  const { winner, ending } = summary;
  const undecided = winner === null ? headings.unfinished : results.draw;
  return {
    title: isSide(winner) ? results.wins({ side: sideNames[winner] }) : undecided,
    how: ending ? results[ending as Ending] : headings.notEnded,
    team: (team) =>
      isSide(team)
        ? { name: sideNames[team], colour: sideFill(team), icon: sideIcons[team] }
        : { name: "–", colour: neutralColour, icon: icons.city },
    viewpoint: (side) => t.knew({ side: sideNames[side as Side] }),
    figures: Object.keys(figureIcons()),
    figure: (figure) => ({ ...figureWords[figure as FigureName], icon: figureIcons()[figure as FigureName] }),
    trait: skillName,
    portrait,
    turningPoint: (point) => tellTurningPoint(summary, point),
  };
}
