import flag from "icon:trumpet-flag";
import t from "#messages/quest-replay/viewer";
import type { QuestEvent, QuestPastBattle, QuestView, Replay } from "../../../generated/protocol";
import { list } from "../../../lib/messages/wording";
import { Clock } from "../../../shell/replay/export/csv";
import type { ReplayRuleset } from "../../../shell/replay/ruleset";
import { QuestBoard } from "../board/Board";
import { Crews } from "../board/Crews";
import { tellQuestEvent } from "../events";
import { adventureOf, playerName, said } from "../pack";
import { kindPictures, pictures } from "../pictures";
import { questLabels } from "../summary-labels";

function replayRuleset(replay: Replay, lastView: object): ReplayRuleset {
  const cast = named(lastView);

  /** The replay keeps the names apart from its views. */
  function named(past: object): QuestView {
    const view = past as QuestView;
    const heroes = Object.entries(view.heroes).map(([id, hero]) => [
      id,
      { ...hero, ...replay.summary.players[id] },
    ]);
    return { ...view, heroes: Object.fromEntries(heroes) };
  }

  const fightRow = ({ time_ms, enemy, strength, won, heroes }: QuestPastBattle) => [
    new Clock(time_ms),
    said(adventureOf(cast.pack, enemy).name),
    strength,
    won ? t.won : t.lost,
    list(heroes.map((hero) => playerName(cast, hero))),
  ];

  return {
    labels: questLabels(replay.summary, cast),
    topics: {
      battle: { name: t.battle, icon: kindPictures.fighter, pin: "dot" },
      capture: { name: t.capture, icon: kindPictures.snare, pin: "flag" },
      dragon: { name: t.dragon, icon: pictures.dragon, pin: "triangle" },
      road: { name: t.road, icon: kindPictures.move },
      cards: { name: t.cards, icon: kindPictures.gift },
      game: { name: t.game, icon: flag },
    },
    charts: t.charts,
    tell: (event) => tellQuestEvent(event as QuestEvent, cast),
    stage: ({ view }) => (
      <>
        <QuestBoard view={named(view)} />
        <Crews view={named(view)} />
      </>
    ),
    gist: (fight) => t.strength({ strength: (fight as QuestPastBattle).strength }),
    battlesTable: () => {
      const { time, enemy, strength, result, players } = t.columns;
      return [
        [time, enemy, strength, result, players],
        ...(replay.battles as QuestPastBattle[]).map(fightRow),
      ];
    },
  };
}

export { replayRuleset as replay };
