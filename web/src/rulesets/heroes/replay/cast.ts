import type { HeroesEvent, HeroesView, Replay, Side, SpyReport } from "../../../generated/protocol";
import { heroName } from "../../../shell/badges";
import { findGuardian } from "../guardians";
import type { Cast } from "../story/events";

/** What the replay keeps of a view. Its heroes have no names, and the spies' reports are by spy. */
export type PastView = Pick<
  HeroesView,
  | "phase"
  | "rules"
  | "props"
  | "heroes"
  | "cities"
  | "mines"
  | "field"
  | "ends_at_ms"
  | "proclamations"
  | "guardians"
> & { reports?: Record<string, SpyReport[]> };

function sidesTaken(event: HeroesEvent): [hero: string, side: Side][] {
  if (event.type === "sides_dealt") {
    return (["good", "evil"] as const).flatMap((side) =>
      event[side].map((hero): [string, Side] => [hero, side]),
    );
  }
  return (event.type === "joined" || event.type === "side_changed") && event.side
    ? [[event.hero, event.side]]
    : [];
}

/** Tells the side that a hero was on at any step: null before it had one. */
export function sidesThrough({ story }: Replay): (hero: string, step: number) => Side | null {
  const turns = new Map<string, { step: number; side: Side }[]>();
  for (const { step, events } of story.filter((line) => !line.fate)) {
    for (const [hero, side] of (events as HeroesEvent[]).flatMap(sidesTaken)) {
      turns.set(hero, [{ step, side }, ...(turns.get(hero) ?? [])]);
    }
  }
  return (hero, step) => turns.get(hero)?.find((turn) => turn.step <= step)?.side ?? null;
}

/** Everyone who ever played, by name. */
export interface Players extends Cast {
  nameOf(hero: string): string;
}

export function playersOf({ summary: { players } }: Replay, { heroes, rules, guardians }: PastView): Players {
  const named = Object.entries(heroes).map(([id, hero]) => [id, { ...hero, ...players[id] }]);
  const names = new Map(Object.keys(players).map((id) => [id, heroName(players, id)]));
  const nameOf = (id: string) => names.get(id) ?? findGuardian({ guardians }, id)?.name ?? "?";
  return { rules, guardians, heroes: Object.fromEntries(named), nameOf };
}
