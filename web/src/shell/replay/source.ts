import type { Replay } from "../../generated/protocol";
import { gamePath, request } from "../../lib/http";

/** The id of the element that holds the replay in a saved page. */
export const savedReplayId = "replay-data";

/** The first to ask waits while the server builds it. */
const patienceMs = 180_000;

/** The game on the server; none in a saved page. */
export function gameAsked(): string | null {
  return document.getElementById(savedReplayId) ? null : new URLSearchParams(location.search).get("game");
}

/** A referee who also plays has two cookies, and only the desk's opens a game that has not ended. */
export async function withEitherCookie<Reply>(
  game: string,
  route: string,
  ask: (path: string) => Promise<Reply>,
) {
  try {
    return await ask(gamePath({ game }, route));
  } catch (refusal) {
    if ((refusal as { status?: number }).status !== 403) throw refusal;
    return ask(gamePath({ game, desk: true }, route)).catch(() => Promise.reject(refusal));
  }
}

/** Null if the address names no game. */
export async function loadReplay(): Promise<Replay | null> {
  const saved = document.getElementById(savedReplayId)?.textContent;
  if (saved) return JSON.parse(saved);
  const game = gameAsked();
  if (!game) return null;
  return withEitherCookie(game, "replay", (path) => request<Replay>("GET", path, undefined, patienceMs));
}
