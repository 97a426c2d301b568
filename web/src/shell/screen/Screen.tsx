import siren from "icon:siren";
import trumpet from "icon:trumpet-flag";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import t from "#messages/screen/display";
import type { ViewEnvelope } from "../../generated/protocol";
import { useLink } from "../../lib/link/hooks";
import { useSuccessor } from "../../lib/link/successor";
import type { Clock } from "../../lib/ui/Countdown";
import { useFitting } from "../../lib/ui/fitting";
import { Icon } from "../../lib/ui/Icon";
import { QrCode } from "../../lib/ui/QrCode";
import { explain } from "../refusals";
import type { GameView } from "../view";

const query = new URLSearchParams(location.search);

/** What a ruleset's screen is given to show. */
export interface StageProps<View> {
  view: View;
  clock: Clock;
  cutOff: boolean;
  /** While players can be invited. */
  joinCode: string | null;
}

export function Invitation({ code }: { code: string }) {
  const address = query.get("at") ?? location.origin;
  return (
    <div class="invitation">
      <QrCode text={`${address}/#j=${encodeURIComponent(code)}`} label={t.join} />
      <p>
        {t.join}
        <b>{code}</b>
        {address.replace("http://", "")}
      </p>
    </div>
  );
}

export function Announcement({ view }: { view: ViewEnvelope }) {
  const latest = view.announcements[view.announcements.length - 1];
  if (!latest) return null;
  return (
    <p class="announcement" role="status">
      <Icon of={trumpet} /> {latest.text}
    </p>
  );
}

function Notice({ title, text }: { title: string; text: string }) {
  return (
    <main class="screen notice">
      <h1>{title}</h1>
      <p role="status">{text}</p>
    </main>
  );
}

interface ScreenProps {
  Stage: ComponentType<StageProps<GameView>>;
}

const mostOrders = 3;

function Emergency({ view, cutOff }: { view: ViewEnvelope; cutOff: boolean }) {
  const orders = view.announcements.filter(({ emergency }) => emergency).slice(-mostOrders);
  return (
    <main class="screen notice emergency" ref={useFitting()}>
      <Icon of={siren} />
      <h1>{t.stop}</h1>
      <p role="alert">
        {t.goTo} <b>{view.emergency?.meeting_point || t.goToReferee}</b>
      </p>
      {orders.map(({ id, text }) => (
        <p key={id} class="announcement" role="status">
          <Icon of={trumpet} /> {text}
        </p>
      ))}
      <p>{view.game.phone}</p>
      {cutOff && <p role="alert">{t.cutOff}</p>}
    </main>
  );
}

/** Always looks through the watch key, even on the referee's own laptop. */
function Watching({
  Stage,
  onAfresh,
  onGone,
  ...viewpoint
}: ScreenProps & { game: string; watch: string; onAfresh(game: string): void; onGone(): void }) {
  const link = useLink<GameView>(viewpoint);
  const { view, clock, status, dismissal } = link;
  const successor = useSuccessor(link);
  useEffect(() => {
    if (successor) onAfresh(successor);
  }, [successor, onAfresh]);
  useEffect(() => {
    if (dismissal && dismissal !== "afresh") onGone();
  }, [dismissal, onGone]);

  if (successor || dismissal === "afresh") {
    return <Notice title={explain({ code: "afresh" })} text={t.connecting} />;
  }
  if (dismissal) return <Notice title={explain({ code: dismissal })} text={t.badLink} />;
  if (!view) return <Notice title="Heraldo" text={status === "cut" ? t.cutOff : t.connecting} />;
  if (view.emergency) return <Emergency view={view} cutOff={status === "cut"} />;

  const joinCode = view.phase === "lobby" ? query.get("join") : null;
  return <Stage view={view} clock={clock} cutOff={status === "cut"} joinCode={joinCode} />;
}

/** The public screen of the game in the address, for any ruleset. */
export function Screen({ Stage }: ScreenProps) {
  const [game, setGame] = useState(query.get("game"));
  const watch = query.get("watch");
  /** The address keeps the games that the screen came by, so that the way back outlasts a reload. */
  function show(next: string, earlier: string[]) {
    query.set("game", next);
    query.delete("was");
    for (const each of earlier) query.append("was", each);
    history.replaceState(null, "", `?${query}`);
    setGame(next);
  }
  function follow(successor: string) {
    if (game) show(successor, [game, ...query.getAll("was")]);
  }
  /** Deleting a game that was started afresh gives its players back to the one before. */
  function goBack() {
    const [previous, ...earlier] = query.getAll("was");
    if (previous) show(previous, earlier);
  }
  if (!game || !watch) return <Notice title="Heraldo" text={t.badLink} />;
  return <Watching key={game} game={game} watch={watch} Stage={Stage} onAfresh={follow} onGone={goBack} />;
}
