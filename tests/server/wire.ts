import { once } from "node:events";
import { connect, type Socket } from "node:net";
import type { Server } from "../support/server";

/** A bare TCP connection to the test's own server, for what `fetch` would refuse to send. */
export class Wire {
  heard = "";
  readonly closed: Promise<void>;

  private constructor(readonly socket: Socket) {
    socket.on("data", (chunk) => {
      this.heard += chunk;
    });
    socket.on("error", () => socket.destroy());
    this.closed = new Promise((done) => socket.on("close", () => done()));
  }

  static async open({ port }: Server): Promise<Wire> {
    const wire = new Wire(connect(port, "127.0.0.1"));
    await once(wire.socket, "connect");
    return wire;
  }

  /** Sends the bytes, and gives the status of each of the next `count` replies: fewer, if it is hung up on. */
  async ask(bytes: string | Buffer, count = 1): Promise<number[]> {
    const from = this.heard.length;
    const statuses = () =>
      [...this.heard.slice(from).matchAll(/HTTP\/1\.1 (\d{3}) /g)].map(([, n]) => Number(n));
    this.socket.write(bytes);
    while (statuses().length < count && !this.socket.destroyed) {
      await new Promise<void>((news) => {
        const wake = () => {
          this.socket.off("data", wake).off("close", wake);
          news();
        };
        this.socket.on("data", wake).on("close", wake);
      });
    }
    return statuses();
  }
}

export function httpRequest(line: string, headers: Record<string, string | number> = {}, body = ""): string {
  const all = { Host: "127.0.0.1", "Content-Length": Buffer.byteLength(body), ...headers };
  const fields = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${line} HTTP/1.1\r\n${fields.join("")}\r\n${body}`;
}

/** The status of one request on a connection of its own. */
export async function statusOf(server: Server, bytes: string | Buffer): Promise<number | undefined> {
  const wire = await Wire.open(server);
  const [status] = await wire.ask(bytes);
  wire.socket.destroy();
  return status;
}
