import { readFileSync } from "node:fs";
import type { BrowserContextOptions } from "@playwright/test";
import type { Server } from "./server";

/** A browser that has stored what a fixture lists. `ids` replace the words in capitals that stand for them. */
export function holding(
  fixture: URL,
  { site }: Server,
  ids: Record<string, string> = {},
): BrowserContextOptions {
  const kept = readFileSync(fixture, "utf8").replace(/[A-Z]{4,}/g, (word) => ids[word] ?? word);
  const localStorage = Object.entries(JSON.parse(kept)).map(([name, value]) => ({
    name,
    value: JSON.stringify(value),
  }));
  return { storageState: { cookies: [], origins: [{ origin: site, localStorage }] } };
}
