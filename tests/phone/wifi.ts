import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { HOST, type Server } from "../support/server";

interface Connection {
  phone: Socket;
  server: Socket;
  isWebSocket?: boolean;
  /** It looks open at both ends, and will never deliver again. */
  dead: boolean;
}

/** A park's Wi-Fi: a proxy on loopback, between a phone and the server, that can fail in each way that one does. */
export class Wifi {
  /** Added in each direction. */
  delayMs = 0;
  /** As in Safari on a LAN: a WebSocket stays connecting for ever, while HTTP works. */
  hangsSockets = false;
  /** What the phone sends arrives; what the server answers does not. */
  dropsAnswers = false;
  bytesToPhone = 0;

  private reach: "in" | "refused" | "silent" = "in";
  private held: (() => void)[] | null = null;
  private readonly connections = new Set<Connection>();
  private readonly listener = createServer({ noDelay: true }, (phone) => this.accept(phone));

  /** Another `target` is another laptop that has been given the same address. */
  private constructor(public target: Server) {}

  static async before(server: Server): Promise<Wifi> {
    const wifi = new Wifi(server);
    await once(wifi.listener.listen(0, "127.0.0.1"), "listening");
    return wifi;
  }

  /** The options of a browser that goes through it. */
  get route(): { baseURL: string } {
    return { baseURL: `http://${HOST}:${(this.listener.address() as AddressInfo).port}` };
  }

  /** Closes every connection, and refuses new ones. */
  cut(): void {
    this.reach = "refused";
    for (const connection of this.connections) this.drop(connection);
  }

  /** Leaves every connection half-open, new ones too. */
  goSilent(): void {
    this.reach = "silent";
    for (const connection of this.connections) connection.dead = true;
  }

  /** Keeps what the phone sends, to deliver it late on `restore`. */
  hold(): void {
    this.held = [];
  }

  /** New connections work again. Those left half-open stay so. */
  restore(): void {
    this.reach = "in";
    this.dropsAnswers = false;
    const late = this.held ?? [];
    this.held = null;
    for (const deliver of late) deliver();
  }

  async close(): Promise<void> {
    this.cut();
    await once(this.listener.close(), "close");
  }

  private accept(phone: Socket): void {
    if (this.reach === "refused") {
      phone.destroy();
      return;
    }
    const server = connect({ host: "127.0.0.1", port: this.target.port, noDelay: true });
    const connection: Connection = { phone, server, dead: this.reach === "silent" };
    this.connections.add(connection);

    phone.on("data", (bytes) => {
      connection.isWebSocket ??= /^upgrade: websocket/im.test(bytes.toString("latin1"));
      if (connection.isWebSocket && this.hangsSockets) connection.dead = true;
      this.upward(connection, () => server.write(bytes));
    });
    server.on("data", (bytes) => {
      if (this.dropsAnswers) connection.dead = true;
      this.bytesToPhone += bytes.length;
      this.carry(connection, () => phone.write(bytes));
    });
    phone.on("close", () => this.upward(connection, () => server.end()));
    server.on("close", () => this.carry(connection, () => this.drop(connection)));
    // An error is followed by `close`.
    for (const end of [phone, server]) end.on("error", () => {});
  }

  private upward(connection: Connection, deliver: () => void): void {
    if (this.held) this.held.push(deliver);
    else this.carry(connection, deliver);
  }

  private carry({ dead }: Connection, deliver: () => void): void {
    if (!dead) setTimeout(deliver, this.delayMs);
  }

  private drop(connection: Connection): void {
    connection.phone.destroy();
    connection.server.destroy();
    this.connections.delete(connection);
  }
}
