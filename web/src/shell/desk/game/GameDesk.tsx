import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import t from "#messages/desk/gameDesk";
import type { Desk } from "../../../generated/protocol";
import { useLink } from "../../../lib/link/hooks";
import { useSuccessor } from "../../../lib/link/successor";
import { usePolled } from "../../../lib/polling";
import { Button } from "../../../lib/ui/Button";
import { heroName } from "../../badges";
import type { Rulesets } from "../../ruleset";
import type { GameView } from "../../view";
import { api } from "../api";
import { deskRulesetOf } from "../default-ruleset";
import { useJournal } from "../journal/journal";
import { goTo, isLookingBackFrom, moveOnTo } from "../navigation";
import { useServer } from "../server";
import { useTabCache } from "../tab-cache";
import { Waiting } from "../ui/Waiting";
import { type DeskCommand, type LiveGame, LiveGameContext } from "./context";
import { Layout } from "./Layout";
import { useReturnToPredecessor } from "./predecessor";
import { ReplacedGame } from "./ReplacedGame";

/**
 * When the server was last heard, in game time and by this device's clock. A server that comes back resumes from
 * about there. Only news counts, since a link takes some seconds of silence to know that it is cut.
 */
function useLastHeard(link: LiveGame["link"], desk: Desk | null) {
  const heard = useRef({ heardAtMs: 0, heardOn: 0 });
  return useMemo(() => {
    if (link.status === "live") heard.current = { heardAtMs: link.clock.now(), heardOn: Date.now() };
    return heard.current;
  }, [link.view, desk]);
}

/** Long enough to be read, even if the disk recovers at once. */
const unsavedNoticeMs = 5000;

/** Whether something sent from this desk was delivered and still waits to be saved, and how to say that it was. */
function useUnsaved(desk: Desk | null): [boolean, () => void] {
  const [notedAt, setNotedAt] = useState<number>();
  const over = notedAt !== undefined && desk?.healthy && performance.now() - notedAt > unsavedNoticeMs;
  useEffect(() => {
    if (over) setNotedAt(undefined);
  }, [over]);
  return [notedAt !== undefined, () => setNotedAt(performance.now())];
}

/** Gathers one game's live view, desk and journal for all the panels. */
export function GameDesk({ game, rulesets }: { game: string; rulesets: Rulesets }) {
  const link = useLink<GameView, DeskCommand>({ game, desk: true });
  const polled = usePolled(() => api("GET /api/games/{game}/desk", { path: { game } }), 1000);
  const journal = useJournal(game);
  const [dialog, setDialog] = useState<{ key: number; content: ComponentChildren }>();
  const heard = useLastHeard(link, polled.value);
  const fresh = link.view && polled.value && { view: link.view, desk: polled.value, ...heard };
  const known = useTabCache(`game.${game}`, fresh);
  const [unsaved, noteUnsaved] = useUnsaved(polled.value);

  // A revoked link shows here first; the server's own poll then leads to the login.
  const refreshServer = useServer().refresh;
  const turnedAway = link.dismissal === "unauthorized" || polled.error?.status === 401;
  useEffect(() => {
    if (turnedAway) refreshServer();
  }, [turnedAway, refreshServer]);

  const successor = useSuccessor(link);
  const following = successor !== undefined && !isLookingBackFrom(successor);
  useEffect(() => {
    if (following) moveOnTo(successor);
  }, [following, successor]);
  useReturnToPredecessor(link.dismissal === "not_found", known?.desk.join_code);

  const adopt = known && rulesets[known.view.game.ruleset].adopt;
  adopt?.(known?.view);
  useLayoutEffect(() => () => adopt?.(), [adopt]);

  if (link.dismissal || !known || following) {
    return (
      <Waiting error={link.dismissal ? { code: link.dismissal } : polled.error}>
        <Button onClick={() => goTo(null)}>{t.games}</Button>
      </Waiting>
    );
  }

  const { view, desk } = known;
  const { fixedSeats } = rulesets[view.game.ruleset];
  const ruleset = deskRulesetOf(rulesets[view.game.ruleset]);
  const cutOff = link.status === "cut";
  const liveGame: LiveGame = {
    game,
    view,
    desk,
    journal,
    ruleset,
    link,
    cutOff,
    // A tab that an earlier release filled has none.
    heardOn: known.heardOn ?? desk.now,
    seatsOpen: fixedSeats ? view.phase === "lobby" : view.phase !== "ended",
    narrator: {
      heroes: view.heroes,
      tell: (event) => ruleset.tell(event, view),
      worthTelling: ruleset.worthTelling,
    },
    clock: fresh && !cutOff ? link.clock : { now: () => known.heardAtMs },
    nameOf: (hero) => ruleset.nameOf?.(view, hero) ?? heroName(view.heroes, hero),
    refresh() {
      polled.refresh();
      journal.refresh();
    },
    unsaved,
    noteUnsaved,
    open: (content) => setDialog({ key: performance.now(), content }),
    close: () => setDialog(undefined),
    dialogOpen: dialog !== undefined,
  };

  return (
    <LiveGameContext.Provider value={liveGame}>
      {view.game.successor ? <ReplacedGame successor={view.game.successor} /> : <Layout />}
      {dialog && <Fragment key={dialog.key}>{dialog.content}</Fragment>}
    </LiveGameContext.Provider>
  );
}
