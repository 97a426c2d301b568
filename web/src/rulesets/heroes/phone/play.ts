import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type {
  CommandEnvelope,
  HeroCommand,
  HeroesView,
  HeroView,
  HostCommand,
  Side,
} from "../../../generated/protocol";
import type { Link } from "../../../lib/link/link";
import { inBadgeOrder } from "../../../shell/badges";
import type { HostLink, Seat } from "../../../shell/phone/links";
import type { Courier } from "../../../shell/phone/outbox/courier";

/** Something that a hero does, with the code of the prop at hand if there is one. */
export type Act = HeroCommand & Pick<CommandEnvelope, "code" | "as">;

/** The view of a hero, which has the parts that the referee's and the public's lack. */
export type OwnView = HeroesView & Required<Pick<HeroesView, "me" | "can" | "battle" | "news" | "reports">>;
export type HeroLink = Link<OwnView, Act | HostCommand>;

/** A hero of one's own side, of whom everything is known. */
export type Ally = Required<HeroView>;

/** The hero on screen, and what the screen can do. */
export interface Play {
  link: HeroLink;
  /** The link of the phone's own hero, which makes the calls even while a borrowed one is shown. */
  ownLink: HostLink;
  seat?: Seat;
  view: OwnView;
  id: string;
  /** With the waiting acts counted in. The server's own word is in `view`. */
  me: Ally;
  outbox: Courier<OwnView, Act>;
  /** This hero's acts that wait in the outbox, in order. */
  waiting: Act[];
  /** Refusals that may be out of date, since others act for this hero too. */
  doubts?: string[];
  /** The last act can be taken back in one tap, so a gift needs no second look. */
  undoable?: boolean;
  /** Before the deal this is a stand-in, and `me.side` is null. */
  side: Side;
  /** Puts an act in the outbox, which sends it now or as soon as it can. */
  act(command: Act): Promise<void>;
  /** False just after an act: the second half of a double tap must not press what comes to lie under it. */
  settled: boolean;
  /** Shows a sheet in place of any other. */
  open(sheet: ComponentChildren): void;
  close(): void;
}

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error("There is no hero on screen");
  return play;
}

/** Where this browser keeps something for the hero whose view this is. */
export function storageKey(view: OwnView, what: string): string {
  return `${what}.${view.game.id}.${view.me.hero}`;
}

export function ally(view: OwnView, hero: string): Ally {
  return view.heroes[hero] as Ally;
}

/** The heroes of a side who are still in the game, by badge number. */
export function heroesOf(view: OwnView, side: Side | null): (HeroView & { id: string })[] {
  return inBadgeOrder(view.heroes)
    .map(([id, hero]) => ({ ...hero, id }))
    .filter((hero) => hero.side === side && hero.status !== "removed");
}

/** Whether two commands ask for the same thing. */
export function sameAct(one: object, other: object): boolean {
  const spelt = (command: object) => JSON.stringify({ ...command, code: undefined });
  return spelt(one) === spelt(other);
}
