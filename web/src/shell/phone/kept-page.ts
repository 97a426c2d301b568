// Keeps the page in the browser, so that it opens with no server, and finds out when the server has a newer one.
// On plain HTTP only the HTTP cache can do that. Over HTTPS the files also go where the service worker looks.

import { type Language, languagesId } from "../../lib/messages/languages";
import { language } from "../../lib/messages/messages";
import { recall, remember } from "../../lib/storage";
import { pageAddress } from "../addresses";

const askMs = 4000;
/** The server lets a page be kept for two days, counted from when it was last asked. */
const renewMs = 6 * 3600_000;

const versionOf = (page: Document) => page.querySelector("meta[name=version]")?.getAttribute("content") ?? "";

export const pageVersion = versionOf(document);

function filesOf(page: Document): string[] {
  const languages: Language[] = JSON.parse(page.getElementById(languagesId)?.textContent ?? "[]");
  const messages = languages.filter(({ code }) => code === language()).map((each) => String(each.messages));
  const named = [...page.querySelectorAll("script[src], link[href]")];
  return [...named.map((each) => each.getAttribute("src") ?? each.getAttribute("href") ?? ""), ...messages];
}

/** Reads it to its end, since only a whole file is cached. */
async function download(address: string, options?: RequestInit): Promise<string> {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address} gave ${response.status}`);
  return response.text();
}

async function downloadPage(address: string, options?: RequestInit): Promise<Document> {
  const page = new DOMParser().parseFromString(await download(address, options), "text/html");
  if (!versionOf(page)) throw new Error(`${address} is not Heraldo's page`);
  return page;
}

/** Asked at another address, since a request that is given up on can cost the cache its copy. */
function latestPage(address: string): Promise<Document> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), askMs);
  return downloadPage(`${address}?latest`, { signal: patience.signal });
}

async function keepForWorker(address: string, files: string[]): Promise<void> {
  const cache = await caches.open(`heraldo ${address}`);
  const kept = await Promise.all(files.map((file) => cache.match(file)));
  if (kept.every(Boolean)) return;
  await cache.addAll([...files, address]);
  for (const request of await cache.keys()) {
    const path = request.url.slice(location.origin.length);
    if (path !== address && !files.includes(path)) await cache.delete(request);
  }
}

/** The files go first, so that the cache never has a page without them. Returns the server's version. */
async function keep(address: string): Promise<string> {
  const latest = await latestPage(address);
  const [version, files] = [versionOf(latest), filesOf(latest)];
  if (version !== pageVersion) await Promise.all(files.map((file) => download(file)));

  const renewedKey = `renewed.${address}`;
  const isDue = Math.abs(Date.now() - recall(renewedKey, 0)) > renewMs;
  if (isDue || versionOf(await downloadPage(address)) !== version) {
    await download(address, { cache: "no-cache" });
    remember(renewedKey, Date.now());
  }
  // With no room for this, the HTTP cache still has it all.
  if ("caches" in window) await keepForWorker(address, files).catch(() => {});
  return version;
}

/** Says whether the server has another version of this page, which is then in the cache. Throws out of reach. */
export async function keepPage(): Promise<boolean> {
  // Every QR code leads to this one, whichever address the phone came by.
  if (pageAddress !== "/") await keep("/");
  return (await keep(pageAddress)) !== pageVersion;
}
