// A second laptop as a double click starts it, with a key of its own, and the network between the two.
import type { BrowserContextOptions, Page } from "@playwright/test";
import type { Client } from "../support/client";
import { LAPTOP } from "../support/fixtures";
import { heraldo } from "../support/program";
import { Server, type ServerOptions } from "../support/server";
import { caughtUp, Relay } from "../support/spare";

export class Pair {
  /** The spare's own referee, until it takes over. */
  private readonly owner: Client;
  /** The first laptop's referee, at the spare. */
  readonly referee: Client;

  constructor(
    /** What the first laptop's desk gives to type. */
    private readonly key: string,
    readonly spare: Server,
    readonly link: Relay,
  ) {
    this.owner = spare.client(heraldo(["key", "--data", spare.data]).stdout.trim());
    this.referee = spare.client(key);
  }

  async follow(): Promise<void> {
    await this.owner.call("PUT /api/spare", { body: { url: this.link.url, key: this.key } });
    await this.copied();
  }

  copied(): Promise<void> {
    return caughtUp({ referee: this.owner });
  }

  async takeOver(): Promise<void> {
    await this.owner.call("POST /api/spare/take-over");
  }

  async openSpareDesk(openDevice: (options?: BrowserContextOptions) => Promise<Page>): Promise<Page> {
    await this.owner.call("PUT /api/server", { body: { url: this.spare.site } });
    const page = await openDevice({ ...LAPTOP, baseURL: this.spare.site });
    await page.goto(`/referee#key=${this.owner.token}`);
    return page;
  }
}

/** The fixture, for any `test` that has a server. */
export async function withPair(
  { server, serverOptions }: { server: Server; serverOptions: ServerOptions },
  use: (pair: Pair) => Promise<void>,
): Promise<void> {
  const spare = await Server.start({ ...serverOptions, publicUrl: null, env: { HERALDO_REFEREE_KEY: "" } });
  const link = await Relay.start(server);
  const { key } = await server.referee.call("GET /api/spare/key");
  await use(new Pair(key, spare, link));
  link.dispose();
  await spare.dispose();
}
