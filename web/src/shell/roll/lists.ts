// How the roll call is split. The desk, its paper and the stations all ask here, so they agree.

import t from "#messages/care/roll";
import { fold } from "../../lib/search";
import { headCount, type Listed, type RollSeat, tallyOf } from "./people";

export type Split = "none" | "marshal" | "group";

export interface Keeper {
  id: string;
  name: string;
}

export interface RollList<Seat extends RollSeat> {
  key: string;
  /** Empty when the roll is not split. */
  title: string;
  rows: Listed<Seat>[];
}

/** Stands for the marshal of someone who was removed with no sign that they came. */
export const absent = "absent";

/** Runs of badge numbers, with about as many people in each. A group stands together. */
export function shareEvenly(roll: readonly Listed[], marshals: readonly Keeper[]): Record<string, string> {
  const firstOfGroup = ({ group, number }: RollSeat) =>
    group ? (roll.find(([, other]) => other.group === group)?.[1].number ?? number) : number;
  const ordered = [...roll].sort(([, one], [, other]) => firstOfGroup(one) - firstOfGroup(other));
  const { all } = tallyOf(roll);
  const shares: Record<string, string> = {};
  let before = 0;
  for (const [hero, seat] of ordered) {
    const marshal = marshals[Math.floor(((before + headCount(seat) / 2) * marshals.length) / all)];
    if (marshal) shares[hero] = marshal.id;
    before += headCount(seat);
  }
  return shares;
}

/**
 * Each hero's marshal, for a roll in badge order. A list that was fixed, as it is when printed, loses nobody while
 * its marshal serves. A latecomer, or a child whose marshal was revoked, goes to the shortest list.
 */
export function sharesOf(roll: readonly Listed[], marshals: readonly Keeper[]): Record<string, string> {
  const lists = marshals.map(({ id }) => ({ id, rows: roll.filter(([, seat]) => seat.marshal === id) }));
  if (lists.every(({ rows }) => rows.length === 0)) return shareEvenly(roll, marshals);
  for (const row of roll.filter(([, seat]) => !marshals.some(({ id }) => id === seat.marshal))) {
    const [shortest] = [...lists].sort((one, other) => tallyOf(one.rows).all - tallyOf(other.rows).all);
    shortest?.rows.push(row);
  }
  return Object.fromEntries(lists.flatMap(({ id, rows }) => rows.map(([hero]) => [hero, id])));
}

/** A patrol with no group is one by itself. */
const groupOf = ({ group, members, name }: RollSeat) => group || (members?.length ? name : "");

/** Those that would part this roll, the likeliest first. */
export function splitsFor(roll: readonly Listed[], marshals: readonly Keeper[]): Split[] {
  const splits: Split[] = marshals.length > 0 ? ["marshal", "none"] : ["none"];
  return roll.some(([, seat]) => groupOf(seat)) ? [...splits, "group"] : splits;
}

export function listsOf<Seat extends RollSeat>(
  roll: readonly Listed<Seat>[],
  marshals: readonly Keeper[],
  split: Split,
): RollList<Seat>[] {
  if (split === "none") return [{ key: "", title: "", rows: [...roll] }];
  if (split === "marshal") {
    const shares = sharesOf(roll, marshals);
    return marshals.map(({ id, name }) => {
      return { key: id, title: t.listOf({ name }), rows: roll.filter(([hero]) => shares[hero] === id) };
    });
  }
  const groups = new Map<string, RollList<Seat>>();
  for (const row of roll) {
    const name = groupOf(row[1]);
    const group = groups.get(fold(name)) ?? { key: fold(name), title: name || t.noGroup, rows: [] };
    group.rows.push(row);
    groups.set(group.key, group);
  }
  return [...groups.values()].sort((one, other) => Number(!one.key) - Number(!other.key));
}
