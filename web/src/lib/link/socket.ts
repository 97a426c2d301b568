import type { Refusal } from "./outbox";
import type { Change } from "./patch";

export type Incoming<View> =
  | { type: "view"; view: View }
  | { type: "patch"; time_ms: number; changes: Change[] }
  | { type: "heartbeat"; time_ms: number }
  | { type: "pong"; time_ms: number; sent: number }
  | { type: "ack"; id: string }
  | ({ type: "refused" | "error"; id?: string } & Refusal);

const patchDepth = 8;
const pingMs = 1000;
const doubtMs = 1500;
const deadMs = 5000;
const retryMs = 900;

/** One WebSocket, judged by what it delivers: a dead one can look open, or stay connecting, for ever. */
export class Socket<View> {
  /** When it last delivered anything, by `performance.now()`. */
  heardAt = -Infinity;
  private readonly openedAt = performance.now();
  private readonly wire: WebSocket;
  private pingedAt = -Infinity;

  constructor(path: string, onMessage: (message: Incoming<View>) => void, onClose: (code: number) => void) {
    this.wire = new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}`);
    this.wire.onopen = () => this.send({ type: "hello", patch_depth: patchDepth });
    this.wire.onclose = ({ code }) => onClose(code);
    this.wire.onmessage = ({ data }) => {
      this.heardAt = performance.now();
      onMessage(JSON.parse(data));
    };
  }

  get healthy(): boolean {
    return this.wire.readyState === WebSocket.OPEN && performance.now() - this.heardAt < doubtMs;
  }

  /** Too young to be doubted. */
  get opening(): boolean {
    return this.wire.readyState <= WebSocket.OPEN && performance.now() - this.openedAt < retryMs / 2;
  }

  get spent(): boolean {
    const now = performance.now();
    if (this.wire.readyState > WebSocket.OPEN) return now - this.openedAt > retryMs;
    return now - Math.max(this.heardAt, this.openedAt) > deadMs;
  }

  send(message: object): void {
    if (this.wire.readyState === WebSocket.OPEN) this.wire.send(JSON.stringify(message));
  }

  pingIfDue(): void {
    const now = performance.now();
    if (this.heardAt < this.openedAt || now - this.pingedAt < pingMs) return;
    this.pingedAt = now;
    this.send({ type: "ping", sent: Math.round(now) });
  }

  discard(): void {
    this.wire.onopen = this.wire.onclose = this.wire.onmessage = null;
    this.wire.close();
  }
}
