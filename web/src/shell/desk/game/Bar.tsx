import megaphone from "icon:megaphone";
import pauseIcon from "icon:pause-button";
import play from "icon:play-button";
import siren from "icon:siren";
import trumpet from "icon:trumpet-flag";
import type { ComponentChildren } from "preact";
import t from "#messages/desk/bar";
import phaseNames from "#messages/desk/phases";
import { Button } from "../../../lib/ui/Button";
import { Elapsed } from "../../../lib/ui/Countdown";
import { useArmed } from "../../../lib/ui/Sheet";
import { goTo } from "../navigation";
import { ResumeAnyway } from "../spare/ResumeAnyway";
import { useUnheardSpare } from "../spare/SpareAlarms";
import { Announce } from "./Announce";
import { CommandButton } from "./command";
import { useLiveGame } from "./context";

export function Heading({ state }: { state: string }) {
  return (
    <>
      <Button
        kind="quiet"
        class="crest"
        icon={trumpet}
        aria-label={t.games}
        title={t.games}
        onClick={() => goTo(null)}
      />
      <div class="bar-title">
        <h1>{useLiveGame().view.game.name}</h1>
        <p class="phase">{state}</p>
      </div>
    </>
  );
}

/** It may take the place of Pause just as the finger comes down, if another referee was quicker. */
function Resume() {
  const { open } = useLiveGame();
  const spare = useUnheardSpare();
  const button = { kind: "primary", icon: play, disabled: !useArmed(), children: t.resume } as const;
  if (spare) return <Button {...button} onClick={() => open(<ResumeAnyway url={spare} />)} />;
  return <CommandButton {...button} command={{ do: "resume" }} />;
}

export function Bar({ children }: { children: ComponentChildren }) {
  const { view, ruleset, clock, open } = useLiveGame();
  return (
    <header class="bar" data-phase={view.phase}>
      <Heading state={phaseNames[view.phase]} />
      {view.phase !== "lobby" && <Elapsed clock={clock} />}
      {children}
      <div class="bar-tools">
        {view.phase === "running" && (
          <CommandButton icon={pauseIcon} command={{ do: "pause" }}>
            {t.pause}
          </CommandButton>
        )}
        {view.phase === "paused" && !view.emergency && !ruleset.awaitsVerdict?.(view) && <Resume />}
        <Button icon={megaphone} onClick={() => open(<Announce />)}>
          {t.announce}
        </Button>
        {!view.emergency && (
          <CommandButton
            kind="danger"
            class="apart"
            icon={siren}
            command={{ do: "stop_all" }}
            onClickCapture={() => scrollTo(0, 0)}
          >
            {t.stop}
          </CommandButton>
        )}
      </div>
    </header>
  );
}
