import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { type ClientOptions, WebSocket } from "ws";
import type {
  Ack,
  Command,
  CommandEnvelope,
  HeroesView,
  Refused,
  ServerMessage,
} from "../../web/src/generated/protocol";
import { Mirror } from "./mirror";
import { checkSchema } from "./schemas";

/** A WebSocket client. Once a frame has broken its schema, every wait fails with that error. */
export class Socket<GameView = HeroesView> {
  /** Every frame received, as sent and as parsed. */
  readonly frames: string[] = [];
  readonly messages: ServerMessage[] = [];
  closeCode?: number;
  private readonly mirror = new Mirror();
  private readonly news = new EventEmitter().setMaxListeners(0);
  private fault?: unknown;

  private constructor(readonly raw: WebSocket) {
    raw.on("message", (data) => this.hear(String(data)));
    raw.on("error", () => raw.terminate());
    raw.on("close", (code) => {
      this.closeCode = code;
      this.news.emit("change");
    });
  }

  /** Connects and says nothing yet. */
  static async open<GameView = HeroesView>(url: string, options?: ClientOptions) {
    const socket = new Socket<GameView>(new WebSocket(url.replace(/^http/, "ws"), options));
    await once(socket.raw, "open");
    return socket;
  }

  get view(): GameView {
    if (this.fault) throw this.fault;
    if (!this.mirror.view) throw new Error("No view has come yet");
    return this.mirror.view as GameView;
  }

  /** A string goes as it is; anything else goes as JSON. */
  write(message: string | object): void {
    this.raw.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  async hello(token?: string): Promise<void> {
    this.write({ type: "hello", token });
    await this.next("view", 0);
  }

  async send(command: Command & CommandEnvelope): Promise<Ack | Refused> {
    const message = { type: "command", id: randomUUID(), ...command };
    const from = this.messages.length;
    this.write(message);
    const answer = await this.until(() =>
      this.messages.slice(from).find((heard) => "id" in heard && heard.id === message.id),
    );
    if (answer.type === "ack") checkSchema("ClientMessage", message);
    if (answer.type === "ack" || answer.type === "refused") return answer;
    throw new Error(`${command.do} gave ${JSON.stringify(answer)}`);
  }

  /** The first message of a type from index `from` on: by default, the next to come. */
  async next<Type extends ServerMessage["type"]>(type: Type, from = this.messages.length) {
    const found = await this.until(() => this.messages.slice(from).find((m) => m.type === type));
    return found as Extract<ServerMessage, { type: Type }>;
  }

  /** Waits until the view, with the patches so far, passes the test. */
  async sees(test: (view: GameView) => boolean): Promise<GameView> {
    return this.until(() => (this.mirror.view && test(this.view) ? this.view : undefined));
  }

  /** Waits for the close code. */
  async closed(): Promise<number> {
    return this.until(() => this.closeCode);
  }

  close(): void {
    this.raw.terminate();
    if (this.fault) throw this.fault;
  }

  private hear(frame: string): void {
    this.frames.push(frame);
    try {
      this.messages.push(this.mirror.hear(frame));
    } catch (error) {
      this.fault ??= error;
    }
    this.news.emit("change");
  }

  private async until<Found>(find: () => Found | undefined): Promise<Found> {
    for (;;) {
      if (this.fault) throw this.fault;
      const found = find();
      if (found !== undefined) return found;
      if (this.closeCode) throw new Error(`The socket closed with ${this.closeCode}`);
      await once(this.news, "change");
    }
  }
}
