import { store, useStored } from "../../../shell/phone/stored";
import { stationKey } from "../../../shell/station/view";
import type { Aim } from "./offers";

interface Aiming {
  hero: string;
  aim: Aim;
}

const key = stationKey("aim");
/** A tab that opens later than this is for the next child. */
const lastsMs = 30_000;

/** The act that lacks its other child. It is stored, since the camera opens that child's badge in a new tab. */
export function useAim(): [Aiming | null, (aiming: Aiming | null) => void] {
  const kept = useStored<(Aiming & { date: number }) | null>(key, null);
  const isFresh = kept && kept.date > performance.timeOrigin - lastsMs;
  return [isFresh ? kept : null, (aiming) => store(key, aiming && { ...aiming, date: Date.now() })];
}
