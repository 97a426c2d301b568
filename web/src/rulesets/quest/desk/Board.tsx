import map from "icon:treasure-map";
import tv from "icon:tv";
import t from "#messages/quest-desk/board";
import type { QuestView } from "../../../generated/protocol";
import { Countdown } from "../../../lib/ui/Countdown";
import { screenAddress } from "../../../shell/addresses";
import { useLiveGame } from "../../../shell/desk/game/context";
import { pageFor } from "../../../shell/desk/navigation";
import type { HeroProps } from "../../../shell/desk/ruleset";
import { LinkButton, Panel, Tag } from "../../../shell/desk/ui/Panel";
import { QuestBoard } from "../board/Board";
import { Hand } from "../board/Card";
import { Crews } from "../board/Crews";
import { Doom, Supply } from "../board/Supply";
import { tellEnding } from "../events";
import { headline } from "../status";
import { TakeSeat } from "./OwnSeat";

function ScreenLink() {
  const { game, desk, view } = useLiveGame();
  return (
    <LinkButton
      href={pageFor(screenAddress(view.game.ruleset), game, { watch: desk.watch_key, join: desk.join_code })}
      icon={tv}
    >
      {t.screen}
    </LinkButton>
  );
}

export function OtherWays() {
  return (
    <>
      <ScreenLink />
      <TakeSeat />
    </>
  );
}

/** The referee may well be playing, so the hands stay out of sight until one is asked for. */
export function withHandsDown(view: QuestView): QuestView {
  const heroes = Object.entries(view.heroes).map(([id, hero]) => [id, { ...hero, hand: null }]);
  return view.rules.open_hands ? view : { ...view, heroes: Object.fromEntries(heroes) };
}

export function Board() {
  const { view, clock } = useLiveGame<QuestView>();
  const { question } = view.table;
  return (
    <Panel title={t.board} icon={map} tools={<ScreenLink />}>
      <p class="headline">
        {headline(view)} {question && <Countdown clock={clock} untilMs={question.until_ms} />}
      </p>
      {view.ending && <p>{tellEnding(view.ending, view)}</p>}
      <Doom view={view} />
      <QuestBoard view={view} />
      <Supply view={view} />
      <Crews view={withHandsDown(view)} />
    </Panel>
  );
}

export function HeroLine({ hero }: HeroProps) {
  const { view, ruleset } = useLiveGame<QuestView>();
  return ruleset.hasLeft(view, hero) ? <Tag>{t.left}</Tag> : null;
}

export function HeroDetails({ hero }: HeroProps) {
  const { view } = useLiveGame<QuestView>();
  return <Hand cards={view.heroes[hero]?.hand ?? []} cast={view} />;
}
