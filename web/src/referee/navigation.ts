import { useEffect } from "preact/hooks";
import { useRedraw } from "../shared/link/hooks";

/** Opens a game's desk, or the list of games, without a reload: the network may be gone. */
export function goTo(game: string | null): void {
  history.pushState(null, "", game ? `/referee?${new URLSearchParams({ game })}` : "/referee");
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** The game named in the address bar. */
export function useOpenGame(): string | null {
  const redraw = useRedraw();
  useEffect(() => {
    addEventListener("popstate", redraw);
    return () => removeEventListener("popstate", redraw);
  }, [redraw]);
  return new URLSearchParams(location.search).get("game");
}

/** Another page about one game, such as "/print". */
export function pageFor(page: string, game: string, more: Record<string, string> = {}): string {
  return `${page}?${new URLSearchParams({ game, ...more })}`;
}
