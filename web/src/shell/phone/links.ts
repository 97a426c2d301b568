import { useEffect, useRef } from "preact/hooks";
import type { CommandEnvelope, HostCommand, Me, ViewEnvelope } from "../../generated/protocol";
import type { Viewpoint } from "../../lib/http";
import { useLink, useRedraw } from "../../lib/link/hooks";
import { Link } from "../../lib/link/link";
import { heroName } from "../badges";
import type { GameView } from "../view";
import { useSpareUpdates } from "./known-spare";
import { viewMemory } from "./last-known";
import { useLostStop } from "./lost-stop";
import { useMoveToSpare } from "./moving";
import { type CommandWords, useResending } from "./resend";
import { useScreenReports } from "./screen-reports";
import { keepSent } from "./sent";
import { useUnsentDelivery } from "./unsent";

/** A link to a game of any ruleset, as far as the shell uses it. */
export interface HostLink<View extends ViewEnvelope = ViewEnvelope>
  extends Pick<
    Link<View, HostCommand & CommandEnvelope>,
    "view" | "viewpoint" | "status" | "serverStopped" | "transport" | "clock" | "send" | "age" | "connections"
  > {
  readonly pending: readonly { command: { do: string } }[];
}

export function isSending(link: HostLink, verb: string): boolean {
  return link.pending.some(({ command }) => command.do === verb);
}

/** How the player came to the page: by scanning a code, or by joining just now. */
export interface Arrival {
  scanned?: string;
  newcomer?: boolean;
}

/** The player's place on this phone. */
export interface Seat {
  recoveryCode: string;
  /** Given once: a later screen, such as a borrowed hero's, gets nothing. */
  takeArrival(): Arrival;
  /** Asks the server again whose phone this is. */
  refresh(): Promise<void>;
}

export interface PhoneProps {
  viewpoint: Viewpoint;
  /** There is none when the referee acts for a hero. */
  seat?: Seat;
}

/** A view that one player is sent. */
export type PlayerView = GameView & { me: Me };

/** One of the heroes on this phone. */
export interface Player<View extends PlayerView, Command extends object> {
  id: string;
  name: string;
  view: View;
  link: Link<View, Command | HostCommand>;
}

/** The link of a phone's own hero, and the players on it: that hero first, then those lent to it. */
export function usePhoneLinks<View extends PlayerView, Command extends { do: string }>(
  { viewpoint, seat }: PhoneProps,
  words: CommandWords<View, Command>,
) {
  const own = useLink<View, Command | HostCommand>(viewpoint, seat && viewMemory(viewpoint.game));
  const lent = (seat && own.view?.me.borrowed) ?? [];
  const borrowed = useBorrowedLinks<View, Command | HostCommand>(viewpoint.game, lent);
  useUnsentDelivery([own, ...borrowed]);

  // The game was started afresh or deleted, or the hero was signed out: the server says what now.
  const dismissal = own.view?.game.successor ? "afresh" : own.dismissal;
  const outdated = Boolean(dismissal);
  const refresh = seat?.refresh;
  useEffect(() => {
    if (outdated) void refresh?.();
  }, [outdated, refresh]);

  const players = [own, ...borrowed].flatMap((link): Player<View, Command>[] => {
    const { view } = link;
    return view ? [{ link, view, id: view.me.hero, name: heroName(view.heroes, view.me.hero) }] : [];
  });

  // The referee, on a hero's screen, has a desk to enter things again from.
  const seated = seat && own.view ? players : [];
  for (const { link, view } of seated) link.onSend = (sending) => keepSent(view, sending);
  useSpareUpdates(seat !== undefined && own.status === "live");
  useMoveToSpare(viewpoint.game, seat !== undefined && own.status === "cut");
  useLostStop(own, seat !== undefined);
  useScreenReports(own, seat !== undefined);
  useResending(viewpoint.game, seated, words);
  return { own, players, dismissal };
}

function useBorrowedLinks<View extends PlayerView, Command extends object>(game: string, heroes: string[]) {
  const links = useRef(new Map<string, Link<View, Command>>()).current;
  const redraw = useRedraw();

  useEffect(() => {
    for (const [hero, link] of links) {
      if (heroes.includes(hero)) continue;
      link.stop();
      links.delete(hero);
    }
    for (const hero of heroes.filter((each) => !links.has(each))) {
      const link = new Link<View, Command>({ game, as: hero }, viewMemory(game, hero));
      links.set(hero, link);
      link.subscribe(redraw);
      link.start();
    }
  });
  useEffect(
    () => () => {
      for (const link of links.values()) link.stop();
    },
    [links],
  );

  return heroes.flatMap((hero) => links.get(hero) ?? []);
}
