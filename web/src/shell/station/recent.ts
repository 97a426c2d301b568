import { recall } from "../../lib/storage";
import { store, useStored } from "../phone/stored";
import { stationKey } from "./view";

const places = 6;
const key = stationKey("recent");

interface Visit {
  hero: string;
  turn: number;
}

/** A child keeps its place, and a new one takes that of whoever came longest ago: no button moves. */
export function noteVisit(hero: string): void {
  const visits = recall<Visit[]>(key, []);
  const turns = visits.map(({ turn }) => turn);
  const own = visits.findIndex((visit) => visit.hero === hero);
  const free = visits.length < places ? visits.length : turns.indexOf(Math.min(...turns));
  visits[own >= 0 ? own : free] = { hero, turn: Math.max(0, ...turns) + 1 };
  store(key, visits);
}

/** The heroes last seen at this station. */
export function useRecent(): string[] {
  return useStored<Visit[]>(key, []).map(({ hero }) => hero);
}
