import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { timed } from "./load.mjs";

// Four phones share a probe, so that none goes over a player's rate.
const PHONES = 4;
const BETWEEN_TRIES_MS = 10;
const BETWEEN_STOPS_MS = 100;
// Work can leave a stall behind it, as when a large copy is freed.
const AFTERMATH_MS = 200;

/** A game that is being loaded has no sockets yet, so there the wait includes connecting. */
const opened = (link) => (link.isOpen ? link : link.open());

function phoneProbe(game, players, ask) {
  const links = players.map(({ token }) => game.link(token));
  let turn = 0;
  const tryOnce = () => {
    const index = turn++ % links.length;
    return timed(async () => ask(await opened(links[index]), index));
  };
  return { tryOnce, restMs: BETWEEN_TRIES_MS };
}

export const pingProbe = (game) => phoneProbe(game, game.players.slice(-PHONES), (link) => link.ping());

/** Each phone moves a regiment back and forth. While the stop's probe has the game paused, a refusal is its answer. */
export function commandProbe(game) {
  const inReserve = [];
  return phoneProbe(game, game.players.slice(0, PHONES), async (link, index) => {
    const answer = await link.attempt({ do: "move", tier: 1, to: inReserve[index] ? "army" : "reserve" });
    if (answer.type === "ack") inReserve[index] = !inReserve[index];
    else if (answer.code !== "paused") throw new Error(`A move got ${JSON.stringify(answer)}`);
  });
}

export function stopProbe(game) {
  const link = game.link();
  const tryOnce = async () => {
    const wait = await timed(async () => (await opened(link)).send({ do: "stop_all" }));
    await link.send({ do: "all_clear" });
    await link.send({ do: "resume" });
    return wait;
  };
  return { tryOnce, restMs: BETWEEN_STOPS_MS };
}

/** Tries every probe over and over during `work`. Gives each one's longest wait, and this process's own. */
export async function longestWaits(probes, work) {
  let isOver = false;
  const keepTrying = async ({ tryOnce, restMs }) => {
    let longest = 0;
    // The work gets a head start, so that even the first try meets it.
    await sleep(BETWEEN_TRIES_MS);
    while (!isOver) {
      longest = Math.max(longest, await tryOnce());
      await sleep(restMs);
    }
    return longest;
  };
  const ownDelay = monitorEventLoopDelay({ resolution: 1 });
  ownDelay.enable();
  const trying = Promise.all(probes.map(keepTrying));
  const took = await timed(work);
  await sleep(AFTERMATH_MS);
  isOver = true;
  const waits = await trying;
  ownDelay.disable();
  return { took, waits, own: ownDelay.max / 1e6 };
}
