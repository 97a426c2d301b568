import "./simple-phone.css";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import t from "#messages/phone/phases";
import type { Refusal } from "../../lib/link/outbox";
import { Button } from "../../lib/ui/Button";
import { explain } from "../refusals";
import { CallStatus } from "./Calls";
import { LinkStatus } from "./LinkStatus";
import {
  type HostLink,
  type PhoneProps,
  type Player,
  type PlayerView,
  type Seat,
  usePhoneLinks,
} from "./links";
import { ReplayLink } from "./OtherGames";
import { PlayerBar } from "./PlayerBar";
import { EndingFooter, Halted, LobbyFooter } from "./phases";
import { RefereeMessage } from "./RefereeMessage";
import { toastIfRefused } from "./toasts";
import { WhilePlayable } from "./WhilePlayable";

export interface PlayProps<View, Command> {
  /** What the hero on screen sees. */
  view: View & PlayerView;
  /** Says whether the command was accepted. The player is told of a refusal. */
  send(command: Command): Promise<boolean>;
}

/**
 * A whole phone around one component, which is shown once the game has started and disabled unless it is running.
 * `refusals` are the words for the ruleset's own codes.
 */
export function simplePhone<View, Command extends { do: string }>(
  Play: ComponentType<PlayProps<View, Command>>,
  refusals?: Readonly<Record<string, string>>,
): ComponentType<PhoneProps> {
  const words = { describe: () => t.anAct, explain: (refusal: Refusal) => explain(refusal, refusals) };

  function Phase({
    player,
    own,
    seat,
  }: {
    player: Player<View & PlayerView, Command>;
    own: HostLink;
    seat?: Seat;
  }) {
    const { view, link } = player;
    const send = (command: Command) => toastIfRefused(link.send(command), words.explain);
    if (view.phase === "lobby") {
      return (
        <>
          <p class="strip">{t.seated}</p>
          <LobbyFooter game={view.game} link={own} seat={seat} />
        </>
      );
    }
    return (
      <>
        {view.phase === "paused" && <Halted />}
        {view.phase === "ended" && <p class="strip">{explain({ code: "ended" })}</p>}
        <fieldset class="stack" disabled={view.phase !== "running"}>
          <Play view={view} send={send} />
        </fieldset>
        {view.phase === "ended" && <ReplayLink game={view.game.id} label={t.replay} primary />}
        {view.phase === "ended" && <EndingFooter game={view.game} seat={seat} />}
      </>
    );
  }

  return function Phone({ viewpoint, seat }) {
    const links = usePhoneLinks<View & PlayerView, Command>({ viewpoint, seat }, words);
    const { own, players } = links;
    const [chosen, choose] = useState<string>();
    const shown = players.find(({ id }) => id === chosen) ?? players[0];
    const others = players.filter((player) => player !== shown);
    return (
      <WhilePlayable links={links}>
        {shown && (
          <div class="simple-phone">
            <PlayerBar game={shown.view.game} link={own} seat={seat}>
              <h1>{shown.name}</h1>
            </PlayerBar>
            <main class="stack">
              {others.map(({ id, name }) => (
                <Button key={id} onClick={() => choose(id)}>
                  {name}
                </Button>
              ))}
              <LinkStatus link={shown.link} />
              <CallStatus link={own} />
              <RefereeMessage view={shown.view} />
              <Phase key={shown.id} player={shown} own={own} seat={seat} />
            </main>
          </div>
        )}
      </WhilePlayable>
    );
  };
}
