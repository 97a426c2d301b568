// How the outbox goes to a spare at another address. The old address keeps each parcel, in case the spare's page
// fails to load, but never sends its acts. A printed code still opens the old page, so more parcels may follow.

import { randomId } from "../../../lib/http";
import { recall } from "../../../lib/storage";
import { store } from "../stored";
import { findAct, forgetAct, type KeptAct, keptActs, putLast } from "./acts";

export interface Parcel {
  id: string;
  acts: KeptAct[];
}

const packedKey = "packed.phone";
const openedKey = "opened.phone";

/** Empties the outbox, and gives all the parcels that have left this address. */
export function packOutbox(): Parcel[] {
  const acts = keptActs();
  const parcels = recall<Parcel[]>(packedKey, []);
  if (acts.length > 0) parcels.push({ id: randomId(), acts });
  store(packedKey, parcels);
  for (const { id } of acts) forgetAct(id);
  return parcels;
}

export function openParcels(parcels: Parcel[]): void {
  const opened = recall<string[]>(openedKey, []);
  for (const { id, acts } of parcels.filter((parcel) => !opened.includes(parcel.id))) {
    for (const act of acts) if (!findAct(act.id)) putLast(act);
    opened.push(id);
  }
  store(openedKey, opened);
}
