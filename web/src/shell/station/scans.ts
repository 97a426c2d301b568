import { useEffect, useRef } from "preact/hooks";
import t from "#messages/station/picker";
import type { Scanned } from "../../generated/protocol";
import { asHttpError, gamePath, request } from "../../lib/http";
import { readRoute } from "../phone/route";
import { toast } from "../phone/toasts";
import { explain } from "../refusals";
import type { MarshalView, StationProps } from "./view";

const askMs = 2500;

/** The roll's codes answer with no signal. The server can say what else a code is on. */
async function lookUp(code: string, { game }: StationProps["login"], view: MarshalView) {
  const known = Object.keys(view.heroes).find((hero) => view.roll?.[hero]?.badge === code);
  if (known) return known;
  const found = await request<Scanned>("POST", gamePath({ game, station: true }, "scan"), { code }, askMs);
  return "hero" in found ? found.hero : undefined;
}

/** Calls back with the hero of each badge that is scanned into this tab. */
export function useScans(login: StationProps["login"], view: MarshalView, onScan: (hero: string) => void) {
  const latest = useRef({ login, view, onScan });
  latest.current = { login, view, onScan };
  useEffect(() => {
    async function follow() {
      const { scan } = readRoute();
      if (!scan) return;
      // So that a reload does not pick the same child again.
      history.replaceState(null, "", location.pathname);
      try {
        const hero = await lookUp(scan, latest.current.login, latest.current.view);
        if (hero) latest.current.onScan(hero);
        else toast("refused", t.notABadge);
      } catch (error) {
        const failure = asHttpError(error);
        toast("refused", failure.status === 0 ? t.scanNeedsSignal : explain(failure));
      }
    }
    void follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
}
