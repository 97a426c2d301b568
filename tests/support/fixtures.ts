import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { Game, type Player } from "./game";
import { Server, type ServerOptions } from "./server";
import { PageWatch } from "./traffic";

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

interface Fixtures {
  /** Set with `test.use({ serverOptions })`. */
  serverOptions: ServerOptions;
  server: Server;
  /** An empty lobby of Heroes, by the book. */
  game: Game;
  /** A blank page in a browser of its own, whose relative addresses lead to the server. */
  openDevice: (options?: BrowserContextOptions) => Promise<Page>;
  /** A phone on the first page: a stranger's, or that player's. */
  openPhone: (player?: Player<unknown>, options?: BrowserContextOptions) => Promise<Page>;
  /** The referee's laptop, logged in: on the list of games, or at that game's desk. */
  openDesk: (game?: Game<unknown>, options?: BrowserContextOptions) => Promise<Page>;
}

/** Playwright's `test` with a real server. A page error or a broken schema fails the test. */
export const test = base.extend<Fixtures>({
  serverOptions: [{}, { option: true }],

  server: async ({ serverOptions }, use, info) => {
    const server = await Server.start(serverOptions);
    await use(server);
    await server.dispose();
    if (info.status !== info.expectedStatus) await info.attach("server", { body: server.output });
  },

  game: async ({ server }, use) => use(await Game.create(server)),

  openDevice: async ({ browser, server }, use) => {
    const watch = new PageWatch();
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: server.site, locale: "en", ...options });
      contexts.push(context);
      context.on("page", (page) => watch.follow(page));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect([...watch.faults]).toEqual([]);
  },

  openPhone: async ({ openDevice, server }, use) =>
    use(async (player, options) => {
      const page = await openDevice({ ...PHONE, ...options });
      const value = player?.client.token;
      const cookie = { name: "heraldo_hero", url: server.site, httpOnly: true };
      if (value) await page.context().addCookies([{ ...cookie, value }]);
      await page.goto("/");
      return page;
    }),

  openDesk: async ({ openDevice, server }, use) =>
    use(async (game, options) => {
      const page = await openDevice({ ...LAPTOP, ...options });
      await page.goto(`/referee${game ? `?game=${game.game}` : ""}#key=${server.key}`);
      return page;
    }),
});

export { expect };
