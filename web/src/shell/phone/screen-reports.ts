// The page says when it leaves the screen, so that the desk can take any other silence for a lost signal.

import { useEffect } from "preact/hooks";
import { gamePath, post, randomId } from "../../lib/http";
import type { HostLink } from "./links";

const retryMs = 2000;
const page = randomId();

/** Tells the server whether the page is on the screen, and which emergency stop it has shown there. */
export function useScreenReports(link: HostLink, seated: boolean): void {
  const live = seated && link.status === "live";
  const stop = link.view?.me?.roll_call;
  useEffect(() => {
    if (!seated) return undefined;
    const path = gamePath(link.viewpoint, "screen");
    let wanted = true;
    // A beacon goes out even if the page is frozen or closed at once.
    const leave = () => navigator.sendBeacon(path, JSON.stringify({ page, put_away: true }));
    function show() {
      if (!wanted || !live || document.hidden) return;
      post(path, { page, put_away: false, stop_seen: stop }).catch(() => setTimeout(show, retryMs));
    }
    const report = () => (document.hidden ? leave() : show());

    if (live) report();
    document.addEventListener("visibilitychange", report);
    addEventListener("pagehide", leave);
    return () => {
      wanted = false;
      document.removeEventListener("visibilitychange", report);
      removeEventListener("pagehide", leave);
    };
  }, [link, seated, live, stop, link.connections]);
}
