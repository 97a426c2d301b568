/** A reply other than 2xx, or none at all: then `status` is 0 and `code` is "unreachable". */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details?: unknown,
  ) {
    super(message);
  }
}

type Method = "GET" | "POST" | "PUT" | "DELETE";

/** Sends and receives JSON. Whatever goes wrong is thrown as an HttpError. */
export async function request<Reply>(
  method: Method,
  path: string,
  body?: unknown,
  timeoutMs = 10_000,
): Promise<Reply> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeoutMs);
  try {
    const response = await fetch(path, {
      method,
      signal: patience.signal,
      // Also keeps the browser from queueing a request behind a hung one for the same address.
      cache: "no-store",
      ...(body === undefined
        ? {}
        : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } }),
    });
    const reply = await response.json();
    if (!response.ok) throw new HttpError(response.status, reply.code, reply.message, reply.details);
    return reply;
  } catch (error) {
    throw asHttpError(error);
  } finally {
    clearTimeout(timer);
  }
}

export const get = <Reply>(path: string) => request<Reply>("GET", path);
export const post = <Reply>(path: string, body: unknown = {}) => request<Reply>("POST", path, body);

/** `fetch` for what is not JSON. Whatever goes wrong is thrown as an HttpError. */
export async function transfer(path: string, options?: RequestInit): Promise<Response> {
  try {
    const response = await fetch(path, options);
    if (response.ok) return response;
    const { code, message, details } = await response.json();
    throw new HttpError(response.status, code, message, details);
  } catch (error) {
    throw asHttpError(error);
  }
}

export function asHttpError(error: unknown): HttpError {
  return error instanceof HttpError ? error : new HttpError(0, "unreachable", String(error));
}

/** Whether the server gave no verdict, so that the same request is worth making again. */
export function isPassing(error: unknown): boolean {
  const { status } = asHttpError(error);
  return status === 0 || status === 429 || status >= 500;
}

/** 24 random characters. `crypto.randomUUID` does not exist on plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Whose eyes a page looks through. */
export interface Viewpoint {
  game: string;
  /** Use the referee's cookie, even if this browser also holds a hero's. */
  desk?: boolean;
  /** Use the marshal's cookie. */
  station?: boolean;
  /** See and act as this hero. */
  as?: string;
  /** The game's watch key, for a public screen. */
  watch?: string;
}

/** The path of one of a game's routes, such as "view" or "scan". */
export function gamePath({ game, desk, station, as, watch }: Viewpoint, route: string): string {
  const query = new URLSearchParams({
    ...(desk && { desk: "1" }),
    ...(station && { station: "1" }),
    ...(as && { as }),
    ...(watch && { watch }),
  });
  const path = `/api/games/${encodeURIComponent(game)}/${route}`;
  return String(query) ? `${path}?${query}` : path;
}
