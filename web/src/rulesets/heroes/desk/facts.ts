import factWords from "#messages/desk/facts";
import buildingNames from "#messages/heroes/buildings";
import cityNames from "#messages/heroes/cities";
import nouns from "#messages/heroes/nouns";
import sideNames from "#messages/heroes/sides";
import statusNames from "#messages/heroes/statuses";
import claimWords from "#messages/heroes-desk/claims";
import t from "#messages/heroes-desk/facts";
import ruleLabels from "#messages/heroes-desk/ruleLabels";
import ledger from "#messages/heroes-events/ledger";
import eventWords from "#messages/heroes-events/notices";
import type { AgendaItem, CityId, HeroesView, Winner } from "../../../generated/protocol";
import { momentText, spokenClockText } from "../../../lib/time";
import { inBadgeOrder } from "../../../shell/badges";
import type { Fact } from "../../../shell/desk/ruleset";
import { fighterName, guardianId, guardiansIn } from "../guardians";
import { buildings, cityIds, propName, skillName } from "../names";
import { effectText } from "../proclamations/effect-text";
import { claimTexts, conditionLabels, resourcesText, timerText, troopsText } from "./describe";
import type { WholeHero } from "./game";
import { ruleLines } from "./rules/rule-fields";

type Lines = [label: string, value: string | number][];

function winnerName(winner: Winner): string {
  return winner === "draw" ? nouns.draw : sideNames[winner];
}

function heroLines(view: HeroesView, hero: WholeHero): Lines {
  return [
    [nouns.side, hero.side ? sideNames[hero.side] : ""],
    [nouns.status, conditionLabels(view, hero).join(", ") || statusNames.active],
    [nouns.level, hero.level],
    [nouns.skills, hero.skills.map(skillName).join(", ")],
    [nouns.army, troopsText(view, hero, hero.army)],
    [nouns.reserve, troopsText(view, hero, hero.reserve)],
    [nouns.resources, resourcesText(hero.resources)],
    [nouns.artifacts, hero.artifacts],
    [nouns.star, Number(hero.star)],
    [nouns.machines, hero.machines],
    [nouns.magic, hero.magic],
  ];
}

function cityLines(view: HeroesView, id: CityId): Lines {
  const city = view.cities[id];
  return [
    [nouns.owner, city.owner ? sideNames[city.owner] : nouns.nobody],
    [nouns.store, city.store ? resourcesText(city.store) : ""],
    ...buildings.map((building): Lines[number] => [buildingNames[building], city.buildings?.[building] ?? 0]),
  ];
}

function stageOf({ state, since_ms, until_ms, fields }: AgendaItem): string {
  if (state === "over") return ledger.over;
  const when = ledger[state]({ time: momentText(state === "planned" ? since_ms : (until_ms ?? 0)) });
  return [when, effectText(fields.effect)].filter(Boolean).join(" · ");
}

function about(key: string, subject: string, lines: Lines): Fact[] {
  return lines.map(([label, value]) => ({ key: `${key} ${label}`, subject, label, value: `${value}` }));
}

/** The whole game in plain words, most weighty first. */
export function factsOf(view: HeroesView): Fact[] {
  const winner = view.winner ?? view.pending_winner;
  const subjectOf = (hero: string | null) => (hero ? fighterName(view, hero) : factWords.game);
  const timers = (view.timers ?? []).filter(({ kind }) => kind !== "claim");
  return [
    ...about("game", factWords.game, [[nouns.winner, winner ? winnerName(winner) : ""]]),
    ...inBadgeOrder(view.heroes).flatMap(([id, hero]) =>
      about(id, subjectOf(id), heroLines(view, hero as WholeHero)),
    ),
    ...(view.claims ?? []).flatMap((claim) =>
      about(`claim ${claim.hero}`, subjectOf(claim.hero), [
        [claimWords.over({ target: subjectOf(claim.target) }), claimTexts(view, claim).state],
      ]),
    ),
    ...timers.flatMap((timer) =>
      about(`timer ${timer.hero}`, subjectOf(timer.hero), [
        [
          timerText(view, timer),
          timer.kind === "time_limit"
            ? momentText(timer.until_ms)
            : t.until({ time: spokenClockText(timer.until_ms) }),
        ],
      ]),
    ),
    ...(view.agenda ?? []).flatMap((item) =>
      about(`event ${item.id}`, factWords.game, [[eventWords.named(item.fields), stageOf(item)]]),
    ),
    ...guardiansIn(view).flatMap((each) =>
      about(guardianId(each), each.name, [[nouns.status, statusNames[each.status]]]),
    ),
    ...cityIds.flatMap((id) => about(id, cityNames[id], cityLines(view, id))),
    ...(view.mines ?? []).flatMap((stock, index) =>
      about(`mine ${index}`, propName(`mine:${index + 1}`), [[nouns.stock, stock]]),
    ),
    ...about("field", nouns.field, [
      [nouns.stars, view.field?.stars ?? 0],
      [nouns.artifacts, view.field?.artifacts ?? 0],
    ]),
    ...ruleLines(view.rules).map(({ path, group, ...line }) => ({ key: path, subject: group, ...line })),
    ...about("props", t.toLayOut, [
      [ruleLabels.props.mines, view.props.mines],
      [ruleLabels.props.mine_stock, view.props.mine_stock],
      [nouns.stars, view.props.stars],
      [nouns.artifacts, view.props.artifacts],
    ]),
  ];
}
