import "./stage.css";
import t from "#messages/heroes/screen";
import sideNames from "#messages/heroes/sides";
import common from "#messages/screen/display";
import type { HeroesView } from "../../../generated/protocol";
import { type Clock, Countdown, Elapsed } from "../../../lib/ui/Countdown";
import { useFitting } from "../../../lib/ui/fitting";
import { Announcement, Invitation, type StageProps } from "../../../shell/screen/Screen";
import { ScreenCrier } from "../proclamations/Crier";
import { scoreText } from "../score";
import { adoptTheme } from "../theme";
import { Guardians } from "./Guardians";
import { Cities, Roster } from "./Sides";

const mostUnderTallBanners = 16;

function headline({ winner, victory_pending, phase }: HeroesView): string {
  if (winner || phase === "ended")
    return winner && winner !== "draw" ? t.wins({ side: sideNames[winner] }) : t.draw;
  if (victory_pending) return t.pending;
  return phase === "paused" ? common.paused : t[phase];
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

export function Stage({ view, clock, cutOff, joinCode }: StageProps<HeroesView>) {
  adoptTheme(view);
  const undealt = Object.values(view.cities).every((city) => city.owner === null);
  const rosters = useFitting();
  const hasNews = view.announcements.length > 0 || view.proclamations !== undefined;
  const crowded = Object.keys(view.heroes).length > mostUnderTallBanners || hasNews;
  return (
    <main class={`screen heroes-screen ${crowded ? "crowded" : ""}`}>
      <header>
        <div>
          <p>{view.game.name}</p>
          <h1>{headline(view)}</h1>
          {view.phase === "ended" && <p>{scoreText(view)}</p>}
        </div>
        {cutOff ? <p role="alert">{common.cutOff}</p> : <GameClock view={view} clock={clock} />}
      </header>
      <ScreenCrier view={view} clock={clock} />
      {joinCode ? <Invitation code={joinCode} /> : <Cities view={view} />}
      <Guardians view={view} clock={clock} />
      <div class="rosters" ref={rosters}>
        {undealt ? (
          <Roster view={view} side={null} />
        ) : (
          [<Roster key="good" view={view} side="good" />, <Roster key="evil" view={view} side="evil" />]
        )}
      </div>
      <Announcement view={view} />
    </main>
  );
}
