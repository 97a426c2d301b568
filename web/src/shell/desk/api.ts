import type { Command, Routes } from "../../generated/protocol";
import { randomId, request } from "../../lib/http";

interface Parts<Route extends keyof Routes> {
  /** Values for the route's `{placeholders}`. */
  path?: Record<string, string>;
  query?: Record<string, string>;
  body?: Routes[Route] extends { body: infer Body } ? Body : never;
  timeoutMs?: number;
}

/** For a call that reads a whole database. */
export const longWaitMs = 120_000;

/** Calls a route with the referee's cookie, even if this browser also holds a hero's. */
export function api<Route extends keyof Routes>(
  route: Route,
  { path = {}, query = {}, body, timeoutMs }: Parts<Route> = {},
): Promise<Routes[Route]["reply"]> {
  const [method, pattern] = route.split(" ") as [Parameters<typeof request>[0], string];
  const filled = pattern.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(path[name] ?? ""));
  const target = `${filled}?${new URLSearchParams({ ...query, desk: "1" })}`;
  return request(method, target, body ?? (method === "POST" ? {} : undefined), timeoutMs);
}

/** Sends a command to a game whose desk is not open. */
export function commandGame(game: string, command: Command & { as?: string }, id = randomId()) {
  return api("POST /api/games/{game}/commands", { path: { game }, body: { id, ...command } });
}
