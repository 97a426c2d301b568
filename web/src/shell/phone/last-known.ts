// What a phone keeps so that it can show its heroes with no server. It goes with the seat: see `forgetSeat`.

import type { Identity } from "../../generated/protocol";
import type { LastView, ViewMemory } from "../../lib/link/memory";
import { recall, remember, rememberedKeys } from "../../lib/storage";
import { pageVersion } from "./kept-page";
import type { PlayerView } from "./links";

interface LastIdentity {
  identity: Identity;
  /** The version of the page that stored it. */
  page: string;
}

const identityKey = "identity.phone";
const viewKey = (game: string, lent = "phone") => `view.${game}.${lent}`;
const recallIdentity = () => recall<LastIdentity | null>(identityKey, null);

export const mapKey = (game: string) => `map.${game}.phone`;
export const lastIdentity = () => recallIdentity()?.identity;

/** These are large, and any server of the game gives them again. */
export const isCopy = (key: string) => key.startsWith("view.") || key.startsWith("map.");

function forget(isUnwanted: (key: string) => boolean): void {
  for (const key of rememberedKeys().filter(isUnwanted)) remember(key, null);
}

/** Another game's views are of no more use, and another version's may lack what this page reads. */
export function keepIdentity(identity: Identity): void {
  const last = recallIdentity();
  if (last?.identity.game !== identity.game || last.page !== pageVersion) forget(isCopy);
  remember(identityKey, { identity, page: pageVersion } satisfies LastIdentity);
}

/** For the phone's own hero, or for one that is `lent` to it. */
export function viewMemory<View extends PlayerView>(game: string, lent?: string): ViewMemory<View> {
  const key = viewKey(game, lent);
  const owner = lastIdentity()?.hero;
  return {
    read: () => recall<LastView<View> | null>(key, null),
    write(last) {
      // A link outlives the seat by a moment, and must not bring back what signing out has wiped.
      const seated = lastIdentity();
      if (seated?.game !== game || seated.hero !== owner) return;
      remember(key, last);
      if (lent || !last) return;
      const wanted = [key, ...last.view.me.borrowed.map((hero) => viewKey(game, hero))];
      forget((other) => other.startsWith("view.") && !wanted.includes(other));
    },
  };
}
