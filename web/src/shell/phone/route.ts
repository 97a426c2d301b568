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

  const [, kind, code] = location.pathname.toLowerCase().split("/");
  const codeIf = (wanted: string) =>
    kind === wanted && code ? tidyCode(code.replaceAll("%20", "")) : undefined;
  return { join: codeIf("j"), recover: codeIf("r"), scan: codeIf("s"), back: location.hash === "#back" };
}

/** So that a reload does not offer the same act again, and no private code stays in the address bar. */
export function clearRoute(address: string): void {
  history.replaceState(null, "", address);
}

export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
}
