// The server begins a visit with the first act in a city that reaches it. So the phone holds on to the city's code.
import { recall } from "../../../lib/storage";
import { store } from "../../../shell/phone/stored";
import { isFight } from "./outbox-rules";
import { type Act, type Play, storageKey } from "./play";

interface Scan {
  prop: string;
  code: string;
  untilMs: number;
}

export function noteScan({ view, link }: Play, prop: string, code: string): void {
  const scan: Scan = { prop, code, untilMs: link.clock.now() + view.rules.seconds.visit * 1000 };
  store(storageKey(view, "scan"), scan);
}

/** The act, with the code of its city if that is the last thing scanned, and lately. */
export function withScannedCode({ view, link }: Play, act: Act): Act {
  const scan = recall<Scan | null>(storageKey(view, "scan"), null);
  if (act.code || !("city" in act) || scan?.prop !== `city:${act.city}`) return act;
  return link.clock.now() <= scan.untilMs ? { ...act, code: scan.code } : act;
}

/** After an act that says where the hero is. A city's code, typed or scanned, also serves the next acts there. */
export function noteWhereabouts(play: Play, act: Act): void {
  const key = storageKey(play.view, "scan");
  if ("city" in act && act.do !== "siege") {
    const prop = `city:${act.city}`;
    const scan = recall<Scan | null>(key, null);
    if (scan?.prop === prop && scan.code === act.code && play.link.clock.now() <= scan.untilMs) return;
    if (act.code) noteScan(play, prop, act.code);
    else store(key, null);
  } else if (isFight(act) || act.do.startsWith("take_")) store(key, null);
}
