import { useEffect, useState } from "preact/hooks";
import type { StationLogin } from "../../generated/protocol";
import { asHttpError, post, request } from "../../lib/http";
import { usePolled } from "../../lib/polling";
import { recall, rememberedKeys } from "../../lib/storage";
import { pageVersion } from "../phone/kept-page";
import { forgetAct, type KeptAct, keptActs, leaveActsBehind } from "../phone/outbox/acts";
import { store, useStored } from "../phone/stored";
import { arrive } from "./moving";
import { stationKey } from "./view";
import { loginKey } from "./whose-scan";

/** The referee may bring the marshal to another game. */
const askMs = 5000;
const requestMs = 4000;

export interface Session {
  /** Out of reach, the last one. `null` for somebody who has none, and `undefined` until the server has said. */
  login?: StationLogin | null;
  /** Why there is none. */
  lack: "noLink" | "wrongLink" | "revoked";
  /** Counts the links that were accepted. A station that was turned away for want of a cookie starts anew at each. */
  links: number;
  refresh(): void;
}

type KeptLogin = StationLogin & { page: string };

function keepLogin(login: StationLogin | null): void {
  const last = recall<KeptLogin | null>(loginKey, null);
  if (last?.id !== login?.id || last?.game !== login?.game) {
    const wasTheirs = ({ desk }: KeptAct) => desk !== undefined && desk === last?.id;
    leaveActsBehind(last?.id === login?.id ? "other_game" : "revoked", wasTheirs);
    for (const act of keptActs()) if (wasTheirs(act) && !act.game) forgetAct(act.id);
    for (const key of rememberedKeys()) if (key.startsWith(stationKey(""))) store(key, null);
    if (last && !login) store(stationKey("revoked"), true);
  }
  // Another version's view may lack what this page reads.
  if (last?.page !== pageVersion) store(stationKey("view"), null);
  store(loginKey, login && ({ ...login, page: pageVersion } satisfies KeptLogin));
}

/** `null` is the server's "no". Throws if it gives no verdict. */
async function ask<Reply>(method: "GET" | "POST", path: string, body?: unknown): Promise<Reply | null> {
  try {
    return await request<Reply>(method, path, body, requestMs);
  } catch (error) {
    if ([400, 401, 403].includes(asHttpError(error).status)) return null;
    throw error;
  }
}

/** For the referee, who then also serves as a marshal of that name. */
export async function serveAsMarshal(name: string): Promise<void> {
  const { key } = await post<{ key: string }>("/api/assistants?desk=1", { name, role: "marshal" });
  location.replace(`#${new URLSearchParams({ key })}`);
}

export function useLogin(): Session {
  const kept = useStored<KeptLogin | null>(loginKey, null);
  const [wrongLink, setWrongLink] = useState(false);
  const [links, setLinks] = useState(0);

  const { value: answered, refresh } = usePolled(async () => {
    const link = new URLSearchParams(location.hash.slice(1));
    const key = link.get("key");
    const accepted = key ? (await ask("POST", "/api/login", { key })) !== null : undefined;
    const login = await ask<StationLogin>("GET", "/api/station?station=1");
    keepLogin(login);
    if (!key) return true;
    setWrongLink(!accepted);
    if (accepted && login) {
      arrive(link, login.id);
      setLinks((count) => count + 1);
    }
    // Only now: with no signal, the address is all that holds the key.
    history.replaceState(null, "", location.pathname);
    return true;
  }, askMs);
  useEffect(() => {
    addEventListener("hashchange", refresh);
    return () => removeEventListener("hashchange", refresh);
  }, [refresh]);

  const withoutLink = recall(stationKey("revoked"), false) ? "revoked" : "noLink";
  return {
    login: kept ?? (answered ? null : undefined),
    lack: wrongLink ? "wrongLink" : withoutLink,
    links,
    refresh,
  };
}
