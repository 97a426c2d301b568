// A spare that takes over at its own address is another site to the browser, with no cookie and nothing stored.
// So the phone takes what it needs along, in the address's fragment, which is never sent to a server.

import { useEffect } from "preact/hooks";
import type { Identity } from "../../generated/protocol";
import { get } from "../../lib/http";
import { recall, remember, rememberedKeys } from "../../lib/storage";
import { knownSpare, spareKey } from "./known-spare";
import { isCopy } from "./last-known";
import { adoptOlderActs } from "./outbox/older";
import { openParcels, type Parcel, packOutbox } from "./outbox/parcels";
import { reportResent } from "./ResentNotice";
import { type SentCommand, sentIn, sentKey } from "./sent";
import { store, useStored } from "./stored";

interface Move {
  /** The origin that the phone left. */
  from: string;
  code: string;
  takeovers: number;
  preferences: Record<string, unknown>;
  /** Habits and what has been read, by their keys. */
  stored: Record<string, unknown>;
  sent: SentCommand[];
  parcels?: Parcel[];
}

const askMs = 2000;
const moveKey = "move";
const preferenceKeys = ["language", "theme", "muted"];

const valuesOf = (keys: string[]) => Object.fromEntries(keys.map((key) => [key, recall(key, null)]));
const arrivedKey = (game: string) => `arrived.${game}.phone`;

function travels(key: string, game: string): boolean {
  if (isCopy(key)) return false;
  return key.split(".").includes(game) && ![spareKey, sentKey, arrivedKey].some((of) => of(game) === key);
}

function leaveFor(url: string, game: string): void {
  const { code, takeovers } = knownSpare(game);
  const move: Move = {
    from: location.origin,
    code,
    takeovers,
    preferences: valuesOf(preferenceKeys),
    stored: valuesOf(rememberedKeys().filter((key) => travels(key, game))),
    sent: sentIn(game),
    parcels: packOutbox(),
  };
  // Our pages name no referrer to other sites, and the spare's page looks for one.
  document.head.append(
    Object.assign(document.createElement("meta"), { name: "referrer", content: "origin" }),
  );
  location.replace(`${url}${location.pathname}#${new URLSearchParams({ move: JSON.stringify(move) })}`);
}

/** While `cutOff`, goes to the spare as soon as it serves the game. Any sooner would strand the page. */
export function useMoveToSpare(
  game: string | undefined,
  cutOff: boolean,
  spareOf = (of: string) => knownSpare(of).url,
  leave = leaveFor,
): void {
  useEffect(() => {
    if (!game || !cutOff) return;
    let wanted = true;
    const timer = setInterval(async () => {
      const url = spareOf(game);
      if (!url || url === location.origin || document.hidden) return;
      const serves = await get(`${url}/api/serves/${game}`).catch(() => null);
      if (!serves || !wanted) return;
      wanted = false;
      leave(url, game);
    }, askMs);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [game, cutOff]);
}

/**
 * Takes a move out of the address, and stores it until its hero is logged in. One from a link or a QR code has no
 * referrer to match, and only leads to the page that asks for the private code.
 */
export function receiveMove(): void {
  const text = new URLSearchParams(location.hash.slice(1)).get("move");
  if (text === null) return;
  history.replaceState(null, "", `${location.pathname}#back`);
  try {
    const move: Move = JSON.parse(text);
    if (document.referrer !== `${move.from}/` || typeof move.code !== "string") return;
    for (const key of preferenceKeys) remember(key, move.preferences[key] ?? null);
    remember(moveKey, move);
  } catch {
    // Cut short or made up: the player can still type the code.
  }
}

/** The private code of a move that waits for its hero. */
export const useMovingCode = () => useStored<Move | null>(moveKey, null)?.code;
export const dropMove = () => store(moveKey, null);

/** Only the hero's own private code proves that what came along is theirs. */
export function completeMove({ game, recovery_code }: Identity): void {
  const move = recall<Move | null>(moveKey, null);
  if (move?.code !== recovery_code) return;
  dropMove();
  openParcels(move.parcels ?? []);
  // A second tab brings the same things again, which are out of date by now.
  if (move.takeovers <= recall(arrivedKey(game), -1)) return;
  store(arrivedKey(game), move.takeovers);
  for (const [key, value] of Object.entries(move.stored)) {
    if (travels(key, game)) store(key, value);
  }
  store(sentKey(game), [...move.sent, ...sentIn(game).filter((sent) => sent.takeovers > move.takeovers)]);
  adoptOlderActs();
  reportResent(game);
}
