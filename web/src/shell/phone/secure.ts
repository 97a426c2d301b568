// What a browser grants only over HTTPS. On a park's plain HTTP none of this runs.
import { recall } from "../../lib/storage";

export const canStayAwake = "wakeLock" in navigator;
let lock: WakeLockSentinel | null = null;

/** Takes or drops the wake lock, as the player has asked. */
export async function applyStayAwake(): Promise<void> {
  const held = lock;
  const wanted = canStayAwake && recall("awake", false) && !document.hidden;
  // A phone that is saving its battery says no, and the page works as well without.
  lock = wanted ? await navigator.wakeLock.request("screen").catch(() => null) : null;
  await held?.release();
}

export function startSecureExtras(): void {
  if (!isSecureContext) return;
  // A browser may refuse one, as in private browsing. The HTTP cache then has to do.
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  const manifest = Object.assign(document.createElement("link"), {
    rel: "manifest",
    href: "/assets/manifest.json",
  });
  document.head.append(manifest);
  document.addEventListener("visibilitychange", applyStayAwake);
  void applyStayAwake();
}
