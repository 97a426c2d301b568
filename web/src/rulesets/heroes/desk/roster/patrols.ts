import type { RosterPlayer } from "../../../../generated/protocol";
import { fold } from "../../../../lib/search";
import type { Candidate } from "./reading";

/** Merged cells save a patrol's name on its first row only. */
export function withPatrolsFilledDown(players: readonly RosterPlayer[]): readonly RosterPlayer[] {
  const named = players.flatMap(({ patrol }) => (patrol ? fold(patrol) : []));
  if (!players[0]?.patrol || new Set(named).size < named.length) return players;
  let above: string | undefined;
  return players.map((player) => {
    above = player.patrol ?? above;
    return { ...player, patrol: above };
  });
}

export interface Newcomer extends RosterPlayer {
  members?: { name: string; note?: string }[];
}

/** One hero for each patrol, in the place of its first child. It takes the wishes of the first child who has any. */
export function mergePatrols(children: readonly Candidate[]): Newcomer[] {
  return children.flatMap<Newcomer>((child) => {
    const { patrol, row } = child;
    if (!patrol) return child;
    const mates = children.filter((other) => fold(other.patrol ?? "") === fold(patrol));
    if (mates[0] !== child) return [];
    const { side, skills, skills_by_side } =
      mates.find((mate) => mate.side) ??
      mates.find((mate) => mate.skills.length > 0 || mate.skills_by_side) ??
      child;
    const group = mates.find((mate) => mate.group)?.group ?? null;
    const members = mates.map(({ name, note }) => ({ name, note }));
    return { row, name: patrol, side, skills, skills_by_side, group, members };
  });
}
