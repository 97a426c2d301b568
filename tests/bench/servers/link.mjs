import { newId } from "../phone.mjs";
import { openSocket } from "./socket.mjs";

/** What the pages ask for. */
export const PATCH_DEPTH = 8;

const PATCH = Buffer.from('{"type":"patch"');
const isPatch = (message) => message.length > PATCH.length && PATCH.compare(message, 0, PATCH.length) === 0;

/** What a patch holds when it changes that hero. */
export const markOf = (hero) => Buffer.from(`"path":["heroes","${hero}"`);

/** A page's socket to Heraldo. It parses no view and no patch, which would hold up the timing of others. */
export class Link {
  /** Gets each patch as bytes. */
  onPatch;
  bytesHeard = 0;
  #socket;
  #unanswered = new Map();
  #unponged = [];

  /** With a `patchDepth` of null it names none, as older clients do. */
  constructor(url, token, patchDepth = PATCH_DEPTH) {
    this.url = url;
    this.hello = JSON.stringify({ type: "hello", token, patch_depth: patchDepth ?? undefined });
  }

  get isOpen() {
    return this.#socket !== undefined;
  }

  async open() {
    const { socket, answer } = await openSocket(this.url, this.hello, (message) => this.#hear(message));
    if (!answer.includes('"type":"view"')) throw new Error(`A hello got ${answer}`);
    this.#socket = socket;
    this.bytesHeard += answer.length;
    return this;
  }

  /** With no goodbye, as when the signal goes. Whatever is unanswered stays so. */
  drop() {
    this.#socket.removeAllListeners("message").terminate();
    this.#socket = undefined;
    this.#unponged = [];
  }

  /** Resolves with the `ack` or the `refused`. */
  attempt(command) {
    const message = { type: "command", id: command.id ?? newId(), ...command };
    this.#socket.send(JSON.stringify(message));
    return new Promise((resolve) => this.#unanswered.set(message.id, resolve));
  }

  /** A refusal throws. */
  async send(command) {
    const answer = await this.attempt(command);
    if (answer.type !== "ack") throw new Error(`${command.do} got ${JSON.stringify(answer)}`);
  }

  /** Resolves with the pong. */
  ping() {
    this.#socket.send(JSON.stringify({ type: "ping", sent: Math.round(performance.now()) }));
    return new Promise((resolve) => this.#unponged.push(resolve));
  }

  #hear(bytes) {
    this.bytesHeard += bytes.length;
    if (isPatch(bytes)) {
      this.onPatch?.(bytes);
      return;
    }
    const message = JSON.parse(bytes);
    if (message.type === "error") throw new Error(`A phone got ${bytes}`);
    if (message.type === "pong") this.#unponged.shift()(message);
    this.#unanswered.get(message.id)?.(message);
    this.#unanswered.delete(message.id);
  }
}
