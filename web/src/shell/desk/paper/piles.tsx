import type { ComponentChildren } from "preact";
import t from "#messages/desk/paper";
import type { GameView } from "../../view";
import type { LiveGame } from "../game/context";
import { Roll } from "./Roll";

/** A game as it stood when the server was last heard. */
export interface LastState<View extends GameView = GameView>
  extends Pick<LiveGame<View>, "game" | "view" | "desk" | "ruleset"> {
  /** That moment in game time. */
  heardAtMs: number;
  /** That moment by this device's clock. */
  heardOn: number;
}

/** Pages that the same people may read, and so can be handed over together. */
export interface Pile {
  name: string;
  /** Who may read them. */
  readers: string;
  pages: ComponentChildren;
}

export const refereesPile = (pages: ComponentChildren, name = t.referee): Pile => ({
  name,
  readers: t.refereeOnly,
  pages,
});

export const privatePile = (name: string, pages: ComponentChildren): Pile => ({
  name,
  readers: t.onlyFor({ who: name }),
  pages,
});

export const publicPile = (pages: ComponentChildren): Pile => ({
  name: t.everyone,
  readers: t.forEveryone,
  pages,
});

/** None, where paper would be of no use. */
export function pilesOf(last: LastState): Pile[] {
  const { view, ruleset } = last;
  const roll = view.emergency ? [refereesPile(<Roll last={last} />, t.roll)] : [];
  return view.phase === "ended" ? roll : [...roll, ...(ruleset.piles?.(last) ?? [])];
}
