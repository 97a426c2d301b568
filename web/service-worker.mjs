// @ts-nocheck A worker's types clash with those of the pages.
// Over HTTPS, opens a phone's page with no server, on a reload too. The page fills the cache (`kept-page.ts`).

const patienceMs = 1500;

/** The server's page if it comes soon, and otherwise the kept one. */
async function open(request, address) {
  const kept = await caches.match(address, { ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then((response) => (response.ok ? response : kept));
  const late = new Promise((resolve) => setTimeout(resolve, patienceMs, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

async function load(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", () => self.skipWaiting());
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  if (request.mode === "navigate") {
    const address = /^\/[jrs]\//.test(pathname) ? "/" : pathname;
    // The build fills in the list.
    if (!search && PHONE_ADDRESSES.includes(address)) event.respondWith(open(request, address));
  } else if (pathname.startsWith("/assets/") && request.destination) {
    event.respondWith(load(request));
  }
});
