import flag from "icon:trumpet-flag";
import t from "#messages/heroes-replay/viewer";
import type { FieldPlan, HeroesEvent, HeroesPastBattle, Replay } from "../../../generated/protocol";
import type { ReplayRuleset } from "../../../shell/replay/ruleset";
import { icons, skillIcons } from "../icons";
import { worthTelling } from "../story/entries";
import { tellEvent } from "../story/events";
import { heroesLabels } from "../summary-labels";
import { adoptTheme } from "../theme";
import { battleGist, battlesTable, PastBattleAccount } from "./battles";
import { type PastView, playersOf, sidesThrough } from "./cast";
import { Stage } from "./Stage";

function replayRuleset(replay: Replay, lastView: object): ReplayRuleset {
  adoptTheme({ rules: (lastView as PastView).rules, icons: replay.icons });
  const players = playersOf(replay, lastView as PastView);
  const plan: FieldPlan | null = JSON.parse(replay.attachments.field ?? "null");
  const sideAt = sidesThrough(replay);

  /** A hero's creatures are those of the side that it was on then. */
  function tell(event: HeroesEvent, step: number) {
    const hero = "tier" in event && players.heroes[event.hero];
    if (!hero) return tellEvent(event, players);
    const heroes = {
      ...players.heroes,
      [event.hero]: { ...hero, side: sideAt(event.hero, step) ?? hero.side },
    };
    return tellEvent(event, { ...players, heroes });
  }

  return {
    labels: heroesLabels(replay.summary),
    topics: {
      battle: { name: t.battle, icon: icons.battle, pin: "dot" },
      siege: { name: t.siege, icon: icons.siege, pin: "triangle" },
      capture: { name: t.capture, icon: icons.city, pin: "flag" },
      skill: { name: t.skill, icon: skillIcons.sorcery },
      city: { name: t.city, icon: icons.work },
      field: { name: t.field, icon: icons.mine },
      game: { name: t.game, icon: flag },
    },
    charts: t.charts,
    tell: (event, step) => tell(event as HeroesEvent, step),
    worthTelling,
    teamAt: sideAt,
    stage: (scene) => <Stage {...scene} view={scene.view as PastView} players={players} plan={plan} />,
    gist: (battle) => battleGist(battle as HeroesPastBattle, players),
    account: (battle) => <PastBattleAccount battle={battle as HeroesPastBattle} players={players} />,
    battlesTable: () => battlesTable(replay.battles as HeroesPastBattle[], players),
  };
}

export { replayRuleset as replay };
