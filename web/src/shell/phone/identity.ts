import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { Identity, Lobby, Obstacle } from "../../generated/protocol";
import { asHttpError, isPassing, request } from "../../lib/http";
import { onChangeElsewhere, recall, rememberedKeys } from "../../lib/storage";
import { pause } from "../../lib/time";
import { noteSpare } from "./known-spare";
import { noteLostCall } from "./LostCall";
import { keepIdentity, lastIdentity } from "./last-known";
import { completeMove, useMoveToSpare } from "./moving";
import { leaveActsBehind } from "./outbox/acts";
import { adoptOlderActs } from "./outbox/older";
import { readRoute } from "./route";
import { store } from "./stored";
import { dropUnsent } from "./unsent";

const retryMs = 1000;
const requestMs = 4000;
/** In a hole, a request may hang instead of failing. */
const patienceMs = 1000;

/** A marshal's camera opens a child's badge on the players' page. */
function passScanToStation(): void {
  const { scan } = readRoute();
  if (scan) location.replace(`/station#s=${encodeURIComponent(scan)}`);
}

/** Asks until the server gives a verdict: `null` is its "no". It waits for `onMiss` between tries. */
async function insist<Reply>(
  onMiss: () => Promise<unknown>,
  method: "GET" | "POST",
  path: string,
  body?: unknown,
): Promise<Reply | null> {
  for (;;) {
    try {
      return await request<Reply>(method, path, body, requestMs);
    } catch (error) {
      const { details } = asHttpError(error);
      if ((details as Obstacle | undefined)?.obstacle === "marshal") passScanToStation();
      if (!isPassing(error)) return null;
      await onMiss();
    }
  }
}

/** Whose phone this was when the server was last asked. */
interface Seated {
  game: string;
  hero: string;
}

/** Why a phone that had a hero has none. It is told until it has one again. */
export interface SignedOut {
  callLost: boolean;
}

/** The games for which this browser keeps something of this hero's, under keys that end in `.game.hero`. */
function gamesOf({ game, hero }: Seated): string[] {
  const own = rememberedKeys().filter((key) => key.endsWith(`.${hero}`));
  return [game, ...own.flatMap((key) => key.split(".").slice(-2, -1))];
}

/** Wipes all that this browser keeps for its hero, for those lent to it and for the whole `.phone`, in any game. */
function forgetSeat(): SignedOut {
  const seated = recall<Seated | null>("seated", null);
  const games = seated ? gamesOf(seated) : [];
  adoptOlderActs();
  leaveActsBehind("signed_out", ({ desk }) => !desk);
  for (const key of rememberedKeys()) {
    if (key.endsWith(".phone") || games.some((game) => key.includes(`.${game}.`))) store(key, null);
  }
  store("seated", null);
  return { callLost: dropUnsent() };
}

/** For a player who gives up the hero, or takes another. */
export function leaveSeat(): void {
  if (forgetSeat().callLost) noteLostCall();
}

function noteSeat(identity: Identity | null): void {
  const seated = recall<Seated | null>("seated", null);
  if (seated && !identity) store("signedOut", forgetSeat());
  else if (seated && seated.hero !== identity?.hero) leaveSeat();
  if (!identity) return;
  store("signedOut", null);
  store("seated", { game: identity.game, hero: identity.hero });
  keepIdentity(identity);
  noteSpare(identity);
  completeMove(identity);
  leaveActsBehind("afresh", ({ desk, game }) => !desk && game !== identity.game);
}

interface Known {
  /** `undefined` until the server has said; `null` for a stranger. */
  identity?: Identity | null;
  /** The join code in the address is another game's than this hero's, or the hero was removed. */
  invited?: boolean;
  /** Counts the server's answers. Each needs new links, even to the same game: it may have been away and back. */
  round: number;
  /** It is the stored one, and the server has yet to say. */
  assumed?: boolean;
}

/** The hero whose cookie this browser holds: out of reach, the one that it last held. */
export function useIdentity(joinCode?: string) {
  const [known, setKnown] = useState<Known>({ round: 0 });
  const lastAnswer = useRef("");

  const mounted = useRef(true);

  const assume = useCallback(() => {
    const identity = lastIdentity();
    setKnown((was) => (identity && was.identity === undefined ? { ...was, identity, assumed: true } : was));
  }, []);

  const identify = useCallback(
    async (code?: string) => {
      function onMiss() {
        assume();
        // Once another address has taken over, this one is left waiting for good.
        return mounted.current ? pause(retryMs) : new Promise(() => {});
      }
      const identity = await insist<Identity>(onMiss, "GET", "/api/me");
      noteSeat(identity);
      const lobby = identity && code ? await insist<Lobby>(onMiss, "POST", "/api/lobby", { code }) : null;
      const invited = lobby !== null && (lobby.game !== identity?.game || identity.removed);
      // A game that keeps turning its own hero away is not asked in a tight loop.
      if (identity && lastAnswer.current === identity.game + identity.hero) await pause(retryMs);
      lastAnswer.current = identity && !invited ? identity.game + identity.hero : "";
      setKnown((was) => {
        // The signal's return must not close what the player has open.
        const asAssumed =
          was.assumed && was.identity?.game === identity?.game && was.identity?.hero === identity?.hero;
        return { identity, invited, round: asAssumed ? was.round : was.round + 1 };
      });
    },
    [assume],
  );
  const refresh = useCallback(() => identify(), [identify]);

  useEffect(() => {
    // A join code may be for another game, so it waits for the request to fail.
    const timer = joinCode ? undefined : setTimeout(assume, patienceMs);
    void identify(joinCode);
    return () => {
      clearTimeout(timer);
      mounted.current = false;
    };
  }, [assume, identify, joinCode]);
  // Tabs share the cookie, so they follow the one that changes it.
  useEffect(() => onChangeElsewhere("seated", refresh), [refresh]);
  // A first server that has stood down still serves this page, and nothing else.
  useMoveToSpare(recall<Seated | null>("seated", null)?.game, known.identity === undefined);
  return { ...known, refresh };
}
