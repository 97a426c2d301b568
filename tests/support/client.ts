import type { Routes } from "../../web/src/generated/protocol";
import { checkExchange } from "./schemas";

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
  /** The body, if it was JSON. */
  json: unknown;
}

interface Call<Route extends keyof Routes> {
  /** Values for the route's `{placeholders}`. */
  path?: Record<string, string>;
  query?: Record<string, string | number>;
  body?: Routes[Route] extends { body: infer Body } ? Body : never;
}

/** An HTTP client with one credential. Every JSON exchange is checked against the schemas. */
export class Client {
  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  /** Calls a route that must succeed. */
  async call<Route extends keyof Routes>(
    route: Route,
    { path = {}, query = {}, body }: Call<Route> = {},
  ): Promise<Routes[Route]["reply"]> {
    const [method = "", pattern = ""] = route.split(" ");
    const filled = pattern.replace(/\{(\w+)\}/g, (_, name) => path[name] ?? "");
    const pairs = Object.entries(query).map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
    const target = pairs.length > 0 ? `${filled}?${pairs.join("&")}` : filled;
    const reply = await this.request(method, target, body);
    if (reply.status !== 200) throw new Error(`${route} gave ${reply.status}: ${reply.text}`);
    return reply.json as Routes[Route]["reply"];
  }

  /** Sends anything and takes any status. A string goes as it is; any other body goes as JSON. */
  async request(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Reply> {
    const sent = typeof body === "string" ? body : JSON.stringify(body);
    const response = await fetch(this.url + path, {
      method,
      body: sent,
      headers: {
        ...(body === undefined ? {} : { "Content-Type": "application/json" }),
        ...(this.token ? { Authorization: `Bearer ${this.token}` } : {}),
        ...headers,
      },
    });
    const { status } = response;
    const text = await response.text();
    const isJson = text !== "" && isJsonType(response.headers.get("Content-Type"));
    const json: unknown = isJson ? JSON.parse(text) : undefined;
    if (isJson) checkExchange({ method, path, body: () => JSON.parse(sent), status, reply: json });
    return { status, headers: response.headers, text, json };
  }
}

export function isJsonType(contentType: string | null | undefined): boolean {
  return contentType?.split(";")[0] === "application/json";
}
