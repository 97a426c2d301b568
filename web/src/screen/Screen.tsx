import siren from "icon:siren";
import trumpet from "icon:trumpet-flag";
import type { HeroesView } from "../generated/protocol";
import { sideNames } from "../shared/heroes/names";
import { useLink } from "../shared/link/hooks";
import { explain } from "../shared/refusals";
import { type Clock, Countdown, Elapsed } from "../shared/ui/Countdown";
import { Icon } from "../shared/ui/Icon";
import { QrCode } from "../shared/ui/QrCode";
import { Cities, Host } from "./Realm";
import { t } from "./words";

const query = new URLSearchParams(location.search);

function headline({ winner, victory_pending, phase }: HeroesView): string {
  if (winner || phase === "ended") return winner && winner !== "draw" ? t.wins(sideNames[winner]) : t.draw;
  return victory_pending ? t.pending : t[phase];
}

function GameClock({ view, clock }: { view: HeroesView; clock: Clock }) {
  if (view.phase === "lobby") return null;
  if (view.ends_at_ms === null || view.phase === "ended") return <Elapsed clock={clock} />;
  return (
    <p>
      <Countdown clock={clock} untilMs={view.ends_at_ms} /> {t.left}
    </p>
  );
}

function Invitation({ code }: { code: string }) {
  return (
    <div class="invitation">
      <QrCode text={`${location.origin}/j/${encodeURIComponent(code)}`} label={t.join} />
      <p>
        {t.join}
        <b>{code}</b>
        {location.host}
      </p>
    </div>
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

/** Always looks through the watch key, even on the referee's own laptop. */
function Watching({ game, watch }: { game: string; watch: string }) {
  const { view, clock, status, dismissal } = useLink<HeroesView>({ game, watch });
  if (dismissal) return <Notice title={explain({ code: dismissal })} text={t.badLink} />;
  if (!view) return <Notice title="Heraldo" text={status === "cut" ? t.cutOff : t.connecting} />;
  if (view.emergency) {
    return (
      <main class="screen notice emergency">
        <Icon of={siren} />
        <h1>{t.stop}</h1>
        <p role="alert">
          {t.goTo} <b>{view.emergency.meeting_point || t.goToReferee}</b>
        </p>
        <p>{view.game.phone}</p>
      </main>
    );
  }

  const code = view.phase === "lobby" && query.get("join");
  const announcement = view.announcements[view.announcements.length - 1];
  const undealt = Object.values(view.cities).every((city) => city.owner === null);
  return (
    <main class="screen">
      <header>
        <div>
          <p>{view.game.name}</p>
          <h1>{headline(view)}</h1>
        </div>
        {status === "cut" ? <p role="alert">{t.cutOff}</p> : <GameClock view={view} clock={clock} />}
      </header>
      {code ? <Invitation code={code} /> : <Cities view={view} />}
      <div class="hosts">
        {undealt ? (
          <Host view={view} side={null} />
        ) : (
          [<Host key="good" view={view} side="good" />, <Host key="evil" view={view} side="evil" />]
        )}
      </div>
      {announcement && (
        <p class="proclamation" role="status">
          <Icon of={trumpet} /> {announcement.text}
        </p>
      )}
    </main>
  );
}

export function Screen() {
  const game = query.get("game");
  const watch = query.get("watch");
  return game && watch ? <Watching game={game} watch={watch} /> : <Notice title="Heraldo" text={t.badLink} />;
}
