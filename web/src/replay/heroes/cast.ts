import type { HeroesView, Replay, SpyReport } from "../../generated/protocol";
import { heroName } from "../../shared/heroes/names";
import type { Cast } from "../../story/events";

/** What the replay keeps of a view. Its heroes have no names, and the spies' reports are by spy. */
export type PastView = Pick<
  HeroesView,
  "phase" | "rules" | "props" | "heroes" | "cities" | "mines" | "field" | "ends_at_ms"
> & { reports?: Record<string, SpyReport[]> };

/** Everyone who ever played, by name. */
export interface Company extends Cast {
  nameOf(hero: string): string;
}

export function companyOf({ summary: { players } }: Replay, { heroes, rules }: PastView): Company {
  const named = Object.entries(heroes).map(([id, hero]) => [id, { ...hero, ...players[id] }]);
  const names = new Map(Object.keys(players).map((id) => [id, heroName(players, id)]));
  return { rules, heroes: Object.fromEntries(named), nameOf: (hero) => names.get(hero) ?? "?" };
}
