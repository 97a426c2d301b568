// A spare at another address is another site to the browser. The station goes there as a marshal's link does, with its
// key in the address's fragment, and takes its outbox along.

import { recall } from "../../lib/storage";
import { useMoveToSpare } from "../phone/moving";
import { openParcels, packOutbox } from "../phone/outbox/parcels";
import { store } from "../phone/stored";
import { type Accepted, acceptedActs, acceptedKey } from "./accepted";
import { type StationProps, stationKey } from "./view";
import { loginKey } from "./whose-scan";

const ownKey = stationKey("key");

const spareUrl = () => recall<StationProps["login"] | null>(loginKey, null)?.spare ?? null;

function leaveFor(url: string): void {
  const link = new URLSearchParams({
    key: recall(ownKey, ""),
    parcels: JSON.stringify(packOutbox()),
    accepted: JSON.stringify(acceptedActs()),
  });
  store(acceptedKey, null);
  location.replace(`${url}/station#${link}`);
}

export function useStationMove(game: string, cutOff: boolean): void {
  // With no key, the outbox stays where its marshal can still read it.
  useMoveToSpare(game, cutOff && recall(ownKey, "") !== "", spareUrl, leaveFor);
}

/** After a link has been accepted: keeps its key for a move, and takes in the acts that came with it. */
export function arrive(link: URLSearchParams, marshal: string): void {
  store(ownKey, link.get("key"));
  try {
    const parcels: ReturnType<typeof packOutbox> = JSON.parse(link.get("parcels") ?? "[]");
    // A key vouches only for its own marshal's acts.
    openParcels(parcels.map(({ id, acts }) => ({ id, acts: acts.filter(({ desk }) => desk === marshal) })));
    const accepted: Accepted[] = JSON.parse(link.get("accepted") ?? "[]");
    store(acceptedKey, [...accepted.filter(({ act }) => act.desk === marshal), ...acceptedActs()]);
  } catch {
    // Cut short or made up: the station opens all the same.
  }
}
