import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { test as base, expect } from "./fixtures";
import { Game } from "./game";
import { Server } from "./server";

/** The network between a spare and the first server. */
export class Relay {
  private readonly sockets = new Set<Socket>();
  private readonly listener = createServer((socket) => this.join(socket));
  private bytesLeft = Infinity;

  private constructor(private readonly first: Server) {}

  static async start(first: Server): Promise<Relay> {
    const relay = new Relay(first);
    await once(relay.listener.listen(0, "127.0.0.1"), "listening");
    return relay;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  get isCut(): boolean {
    return this.bytesLeft <= 0;
  }

  /** Lets so many more bytes through to the spare, and then none. */
  cut(afterBytes = 0): void {
    this.bytesLeft = afterBytes;
    if (this.isCut) for (const socket of this.sockets) socket.destroy();
  }

  mend(): void {
    this.bytesLeft = Infinity;
  }

  dispose(): void {
    this.cut();
    this.listener.close();
  }

  private join(spare: Socket): void {
    const first = connect(this.first.port, "127.0.0.1");
    for (const socket of [spare, first]) {
      this.sockets.add(socket);
      socket.on("error", () => {});
      socket.on("close", () => {
        this.sockets.delete(socket);
        spare.end();
        first.destroy();
      });
    }
    spare.pipe(first);
    first.on("data", (chunk) => {
      spare.write(chunk.subarray(0, Math.max(0, this.bytesLeft)));
      this.cut(this.bytesLeft - chunk.length);
    });
    if (this.isCut) this.cut();
  }
}

export const takeOver = (spare: Server) => spare.referee.request("POST", "/api/spare/take-over");
export const health = async (server: Server) => (await server.client().request("GET", "/healthz")).status;
/** The same game, on another laptop. */
export const on = (server: Server, game: Game) => new Game(server, game.game, game.joinCode);
export const copyOf = (spare: Server) => join(spare.data, "spare/heraldo.db");

export async function statusOf(spare: Pick<Server, "referee">) {
  return (await spare.referee.call("GET /api/server")).spare_of;
}

/** Returns once the spare holds all that the first server had saved before the call. */
export async function caughtUp(spare: Pick<Server, "referee">): Promise<void> {
  const began = Date.now();
  const isNewer = async () => {
    const waited = Date.now() - began;
    return ((await statusOf(spare))?.age_ms ?? Infinity) < waited;
  };
  await expect.poll(isNewer, { intervals: [100] }).toBe(true);
}

interface Fixtures {
  relay: Relay;
  /** Starts a spare of `server`, which follows it through `relay`. */
  startSpare: () => Promise<Server>;
}

export const test = base.extend<Fixtures>({
  relay: async ({ server }, use) => {
    const relay = await Relay.start(server);
    await use(relay);
    relay.dispose();
  },

  startSpare: async ({ server, relay }, use, info) => {
    const spares: Server[] = [];
    await use(async () => {
      const spare = await Server.start({ key: server.key, args: ["--spare-of", relay.url] });
      spares.push(spare);
      return spare;
    });
    for (const spare of spares) {
      await spare.dispose();
      if (info.status !== info.expectedStatus) await info.attach("spare", { body: spare.output });
    }
  },
});
