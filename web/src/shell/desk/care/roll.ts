import { useEffect, useState } from "preact/hooks";
import type { Desk, Seat } from "../../../generated/protocol";
import { recall, remember } from "../../../lib/storage";
import { inBadgeOrder } from "../../badges";
import { absent, type Keeper, type Split, sharesOf, splitsFor } from "../../roll/lists";
import { type Listed, tallyOf } from "../../roll/people";
import { useLiveGame } from "../game/context";
import { isPerson } from "../players/contact";

export interface DeskRoll {
  roll: Listed<Seat>[];
  apart: Listed<Seat>[];
  missing: number;
  marshals: Keeper[];
}

/** Every person, whoever plays their hero. One who was removed from the game may still be in the park, if they came. */
export function rollOf(desk: Desk, noShows: readonly string[]): DeskRoll {
  const people = inBadgeOrder(desk.seats).filter(([, seat]) => isPerson(seat));
  const roll = people.filter(([hero]) => !noShows.includes(hero));
  const apart = people.filter(([hero]) => noShows.includes(hero));
  const { safe, all } = tallyOf(roll);
  return { roll, apart, missing: all - safe, marshals: (desk.marshals ?? []).filter(({ here }) => here) };
}

/** The one that this device last chose, if the roll can be split so. */
export function usualSplit(
  { roll, marshals }: DeskRoll,
  wanted = recall<Split | null>("roll.split", null),
): Split {
  const splits = splitsFor(roll, marshals);
  return splits.find((split) => split === wanted) ?? splits[0] ?? "none";
}

export function useSplit(roll: DeskRoll): [Split, (split: Split) => void] {
  const [chosen, setChosen] = useState<Split>();
  function choose(split: Split) {
    remember("roll.split", split);
    setChosen(split);
  }
  return [usualSplit(roll, chosen), choose];
}

/** What the server must be told for the marshals' lists to stay as they are now. Null if it knows. */
export function unfixedShares({ roll, apart, marshals }: DeskRoll): Record<string, string> | null {
  if (marshals.length === 0) return null;
  const shares = sharesOf(roll, marshals);
  const changes = [...roll, ...apart]
    .map(([hero, seat]) => ({ hero, was: seat.marshal, is: shares[hero] ?? absent }))
    .filter(({ was, is }) => was !== is);
  return changes.length > 0 ? Object.fromEntries(changes.map(({ hero, is }) => [hero, is])) : null;
}

/** During a roll call, a marshal who comes or goes must not shift the lists of the others. */
export function useFixedLists(roll: DeskRoll): void {
  const { link, cutOff, refresh } = useLiveGame();
  const marshals = unfixedShares(roll);
  useEffect(() => {
    if (marshals && !cutOff) void link.send({ do: "share_roll", marshals }).then(refresh);
  }, [JSON.stringify(marshals), cutOff]);
}
