import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { heroName } from "../../shared/heroes/names";
import { catalogue } from "../../shared/language";
import { useLink } from "../../shared/link/hooks";
import { Button } from "../../shared/ui/Button";
import { api } from "../api";
import { useJournal } from "../journal/journal";
import { useKeepsake } from "../keepsake";
import { goTo } from "../navigation";
import { Waiting } from "../parts/Waiting";
import { usePolled } from "../polling";
import type { TableView } from "../ruleset";
import { rulesetOf } from "../rulesets";
import { useServer } from "../server";
import { type DeskCommand, type GameTable, TableContext } from "./context";
import { Layout } from "./Layout";

const t = catalogue({
  en: { games: "See the games" },
  es: { games: "Ver las partidas" },
});

/** The game time when the server was last in reach. A server that comes back resumes from about there. */
function useLastHeard(link: GameTable["link"]): number {
  const heardAtMs = useRef(0);
  if (link.status === "live") heardAtMs.current = link.clock.now();
  return heardAtMs.current;
}

/** Gathers one game's live view, desk and journal for all the panels. */
export function Table({ game }: { game: string }) {
  const link = useLink<TableView, DeskCommand>({ game, desk: true });
  const polled = usePolled(() => api("GET /api/games/{game}/desk", { path: { game } }), 1000);
  const journal = useJournal(game);
  const [dialog, setDialog] = useState<{ key: number; content: ComponentChildren }>();
  const heardAtMs = useLastHeard(link);
  const fresh = link.view && polled.value && { view: link.view, desk: polled.value, heardAtMs };
  const known = useKeepsake(`game.${game}`, fresh);

  // A revoked link shows here first; the server's own poll then leads to the login.
  const refreshServer = useServer().refresh;
  const turnedAway = link.dismissal === "unauthorized" || polled.error?.status === 401;
  useEffect(() => {
    if (turnedAway) refreshServer();
  }, [turnedAway, refreshServer]);

  if (link.dismissal || !known) {
    return (
      <Waiting error={link.dismissal ? { code: link.dismissal } : polled.error}>
        <Button onClick={() => goTo(null)}>{t.games}</Button>
      </Waiting>
    );
  }

  const { view, desk } = known;
  const ruleset = rulesetOf(view.game.ruleset);
  const cutOff = link.status === "cut";
  const table: GameTable = {
    game,
    view,
    desk,
    journal,
    ruleset,
    link,
    cutOff,
    narrator: { heroes: view.heroes, tell: (event) => ruleset.tell(event, view) },
    clock: fresh && !cutOff ? link.clock : { now: () => known.heardAtMs },
    nameOf: (hero) => heroName(view.heroes, hero),
    refresh() {
      polled.refresh();
      journal.refresh();
    },
    open: (content) => setDialog({ key: performance.now(), content }),
    close: () => setDialog(undefined),
  };

  return (
    <TableContext.Provider value={table}>
      <Layout />
      {dialog && <Fragment key={dialog.key}>{dialog.content}</Fragment>}
    </TableContext.Provider>
  );
}
