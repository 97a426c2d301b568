import { useEffect, useRef } from "preact/hooks";
import type { CommandEnvelope, HostCommand, ViewEnvelope } from "../../generated/protocol";
import { useRedraw } from "../../shared/link/hooks";
import { Link, type TimedView } from "../../shared/link/link";

/** A link to a game of any ruleset, as far as the shell uses it. */
export interface HostLink
  extends Pick<
    Link<ViewEnvelope, HostCommand & CommandEnvelope>,
    "view" | "status" | "serverStopped" | "transport" | "clock" | "send"
  > {
  readonly pending: readonly { command: { do: string } }[];
}

export function isSending(link: HostLink, verb: string): boolean {
  return link.pending.some(({ command }) => command.do === verb);
}

/** A live link for each hero lent to this phone. */
export function useBorrowedLinks<View extends TimedView, Command extends object>(
  game: string,
  heroes: string[],
) {
  const links = useRef(new Map<string, Link<View, Command>>()).current;
  const redraw = useRedraw();

  useEffect(() => {
    for (const [hero, link] of links) {
      if (heroes.includes(hero)) continue;
      link.stop();
      links.delete(hero);
    }
    for (const hero of heroes.filter((each) => !links.has(each))) {
      const link = new Link<View, Command>({ game, as: hero });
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
