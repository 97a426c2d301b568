import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ServerInfo } from "../../generated/protocol";

export interface Server extends ServerInfo {
  /** It has stopped answering, so the rest is what it last said. */
  lost?: boolean;
  refresh(): void;
  /** On a page that can stop the server: it has done so. */
  onStopped?(outcome: { saved: boolean }): void;
}

export const ServerContext = createContext<Server | null>(null);

export function useServer(): Server {
  const server = useContext(ServerContext);
  if (!server) throw new Error("useServer needs a logged-in App around it");
  return server;
}

/** False for no address, and for one that means "this very machine" to whoever scans it. */
export function reachableByPhones(url: string): boolean {
  return /^https?:\/\/(?!(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])([:/]|$))./i.test(url);
}
