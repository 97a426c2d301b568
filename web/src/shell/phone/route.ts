import { useEffect, useState } from "preact/hooks";
import type { Viewpoint } from "../../lib/http";

/** What the address asks for. Reading it changes nothing in the game. */
export interface Route {
  join?: string;
  recover?: string;
  scan?: string;
  /** The game has moved here from another laptop, so whoever comes has a hero already. */
  back?: boolean;
  /** The referee, on a hero's own screen. */
  actingFor?: Viewpoint;
}

export function readRoute(): Route {
  const query = new URLSearchParams(location.search);
  const [game, as] = [query.get("game"), query.get("as")];
  if (game && as) return { actingFor: { game, as, desk: true } };

  // Codes are in the fragment, so that they all open the one cached page. Older ones are in the path.
  const fragment = new URLSearchParams(location.hash.slice(1).toLowerCase());
  const [, kind = "", inPath = ""] = location.pathname.toLowerCase().replaceAll("%20", "").split("/");
  const codes = ["j", "r", "s"].some((key) => fragment.has(key)) ? fragment : new Map([[kind, inPath]]);
  const code = (key: string) => tidyCode(codes.get(key) ?? "") || undefined;
  return { join: code("j"), recover: code("r"), scan: code("s"), back: location.hash === "#back" };
}

/** A code that is opened in this very tab loads no page, and only changes the fragment. */
export function useRoute(): Route {
  const [route, setRoute] = useState(readRoute);
  useEffect(() => {
    function follow() {
      const next = readRoute();
      if (location.hash && (next.join || next.recover || next.scan)) setRoute(next);
    }
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

/** So that a reload does not offer the same act again, and no private code stays in the address bar. */
export function clearRoute(address: string): void {
  history.replaceState(null, "", address);
}

export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
}
