import type { PatrolMember } from "../../generated/protocol";

/** A seat as a roll call needs it, on the desk or at a station. */
export interface RollSeat {
  name: string;
  number: number;
  safe: boolean;
  left?: boolean;
  group?: string;
  note?: string;
  members?: readonly PatrolMember[];
  marshal?: string;
}

export type Listed<Seat extends RollSeat = RollSeat> = [hero: string, seat: Seat];

export function headCount(seat: RollSeat | undefined): number {
  return seat?.members?.length || 1;
}

/** In people, so each child of a patrol counts. */
export function tallyOf(rows: readonly Listed[]): { safe: number; all: number } {
  const people = rows.flatMap<{ safe: boolean }>(([, seat]) => (seat.members?.length ? seat.members : seat));
  return { safe: people.filter(({ safe }) => safe).length, all: people.length };
}
