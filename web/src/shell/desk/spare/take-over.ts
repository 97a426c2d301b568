import type { ServerInfo } from "../../../generated/protocol";
import { api, longWaitMs } from "../api";
import { moveOnTo } from "../navigation";

let underWay: Promise<unknown> | undefined;

/** Taking over changes the key. A request that crosses it is turned away, and is repeated with the new cookie. */
export function askServer(): Promise<ServerInfo> {
  return api("GET /api/server").catch(async (error) => {
    if (!underWay) throw error;
    await underWay;
    return api("GET /api/server");
  });
}

/** The newest game that was in play, or else the newest that has yet to start. */
async function gameInHand(): Promise<string | undefined> {
  const { games } = await api("GET /api/games");
  const going = games.filter(({ ended, successor }) => !ended && !successor);
  for (const { game } of going) {
    const { view } = await api("GET /api/games/{game}/view", { path: { game } });
    if (view.phase === "paused") return game;
  }
  return going[0]?.game;
}

/** Leaves the referee at the game's desk, or at the list if no game can be opened. */
export async function takeOver(): Promise<void> {
  const taken = api("POST /api/spare/take-over", { timeoutMs: longWaitMs });
  underWay = taken.catch(() => {});
  await taken;
  const game = await gameInHand().catch(() => undefined);
  if (game) moveOnTo(game);
}
