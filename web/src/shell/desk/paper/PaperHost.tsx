import papers from "icon:papers";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import t from "#messages/desk/paper";
import { Button } from "../../../lib/ui/Button";
import { useLiveGame } from "../game/context";
import { useOpenGame } from "../navigation";
import { useServer } from "../server";
import { OnPaper } from "./OnPaper";
import { type LastState, pilesOf } from "./piles";
import { useServerReturn } from "./server-return";

interface Host {
  keep(last: LastState): void;
  show(last: LastState): void;
}

const HostContext = createContext<Host | null>(null);

function Offer({ last, secondBest }: { last: LastState; secondBest?: boolean }) {
  const host = useContext(HostContext);
  if (pilesOf(last).length === 0) return null;
  return (
    <Button kind={secondBest ? "plain" : "primary"} icon={papers} onClick={() => host?.show(last)}>
      {t.goOn}
    </Button>
  );
}

/** For a game's desk, while its server is out of reach. */
export function PaperButton() {
  const { game, view, desk, ruleset, clock, heardOn } = useLiveGame();
  const last = { game, view, desk, ruleset, heardAtMs: clock.now(), heardOn };
  const keep = useContext(HostContext)?.keep;
  const { spare } = useServer();
  useEffect(() => keep?.(last), [keep, view]);
  return <Offer last={last} secondBest={Boolean(spare)} />;
}

/** Going back to the list of games closes the desk, which cannot open again without the server. */
function LeftBehind({ last, onServerBack }: { last: LastState; onServerBack(): void }) {
  const { back } = useServerReturn(last.game);
  const openGame = useOpenGame();
  useEffect(() => {
    if (back) onServerBack();
  }, [back, onServerBack]);
  if (openGame === last.game || pilesOf(last).length === 0) return null;
  return (
    <section class="page" aria-label={t.goOn}>
      <p class="notice">{t.leftBehind({ game: last.view.game.name })}</p>
      <Offer last={last} />
    </section>
  );
}

/**
 * Holds the sheets above the whole desk, so that nothing which a returning server says (a login that has ended, a game
 * that is gone) can take them from their reader. The desk goes on out of sight, and still rings.
 */
export function PaperHost({ children }: { children: ComponentChildren }) {
  const [kept, keep] = useState<LastState | null>(null);
  const [shown, show] = useState<LastState | null>(null);
  const [host] = useState<Host>({ keep, show });
  return (
    <HostContext.Provider value={host}>
      <div hidden={shown !== null}>
        {kept && <LeftBehind key={kept.game} last={kept} onServerBack={() => keep(null)} />}
        {children}
      </div>
      {shown && <OnPaper last={shown} onClose={() => show(null)} />}
    </HostContext.Provider>
  );
}
