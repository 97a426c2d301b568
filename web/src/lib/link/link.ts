import { asHttpError, gamePath, randomId, request, type Viewpoint } from "../http";
import { GameClock } from "./clock";
import { type Age, isCredible, type ViewMemory } from "./memory";
import { Outbox, type Outcome, type Pending } from "./outbox";
import { applyPatch } from "./patch";
import { type Incoming, Socket } from "./socket";
import { onWake } from "./wake";

/** All that the link needs of a ruleset's view. */
export interface TimedView {
  phase: string;
  time_ms: number;
}

export interface SendOptions {
  /** To repeat a command that may have landed. */
  id?: string;
  /** After this it expires, here and on the server. `Infinity` keeps trying until it is delivered. */
  lifetimeMs?: number;
  /** The game time of its expiry, for a sender that has to store it. With 0 it only asks whether that id has landed. */
  expiresMs?: number;
}

/** A command as it sets out. */
export interface Sending<Command> {
  id: string;
  command: Command;
  /** The game time. */
  atMs: number;
  lifetimeMs: number;
  expiresMs?: number;
  outcome: Promise<Outcome>;
}

/** Why the server will not have this link at all. */
export type Dismissal = "unauthorized" | "forbidden" | "not_found" | "afresh";

const dismissals: Record<number, Dismissal> = {
  401: "unauthorized",
  403: "forbidden",
  404: "not_found",
  410: "afresh",
};
const closeCodeBase = 4000;
const goingAway = 1001;
const tickMs = 250;
const pollMs = 750;
const requestMs = 3500;
const silenceMs = 4000;
const farewellMs = 1000;
const saveMs = 5000;

/** A live view of one game, and the way to send it commands: by socket, and by HTTP whenever that is in doubt. */
export class Link<View extends TimedView, Command extends object = { do: string }> {
  view: View | null = null;
  status: "connecting" | "live" | "cut" = "connecting";
  transport: "socket" | "http" = "socket";
  dismissal: Dismissal | null = null;
  /** The server said goodbye, and has not been heard since. */
  serverStopped = false;
  /** Counts the sockets that were answered. Each may be another run of the server, with no cut in between. */
  connections = 0;
  readonly clock = new GameClock();
  onSend?: (sending: Sending<Command>) => void;

  private readonly listeners = new Set<() => void>();
  private readonly outbox = new Outbox<Command>(() => this.notify());
  private socket: Socket<View> | null = null;
  /** Patches build on the socket's own view, which a polled one must not replace. */
  private socketView: View | null = null;
  private heardAt = 0;
  private polledAt = -Infinity;
  /** When the polled view on show was asked for: replies can overtake each other. */
  private shownPoll = -Infinity;
  private stopWatching = () => {};

  /** When the view on show was last known to be true. */
  private confirmedAt = 0;
  private dateJumped = false;
  private saved = { id: "", at: -Infinity };

  /** With a `memory` it starts from the last view that any tab had. It is not live until the server is heard. */
  constructor(
    readonly viewpoint: Viewpoint,
    private readonly memory?: ViewMemory<View>,
  ) {
    this.catchUp();
  }

  age(): Age {
    return { ms: performance.now() - this.confirmedAt, atLeast: this.dateJumped };
  }

  get pending(): readonly Pending<Command>[] {
    return this.outbox.pending;
  }

  /** Returns how to unsubscribe. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  start(): void {
    const timer = setInterval(() => this.tick(), tickMs);
    const stopWaking = onWake((sleptMs) => this.wake(sleptMs));
    this.stopWatching = () => {
      clearInterval(timer);
      stopWaking();
    };
    this.wake(0);
  }

  stop(): void {
    this.stopWatching();
    this.socket?.discard();
    this.socket = null;
    for (const { id } of this.pending) this.outbox.settle(id, { code: this.dismissal ?? "unanswered" });
  }

  /** Never throws. The command is in `pending` until the outcome is known. */
  send(
    command: Command,
    { id = randomId(), lifetimeMs = 5000, expiresMs }: SendOptions = {},
  ): Promise<Outcome> {
    if (this.dismissal) return Promise.resolve({ ok: false, id, code: this.dismissal });
    const outcome = this.outbox.add(id, command, lifetimeMs, expiresMs);
    this.onSend?.({ id, command, atMs: this.clock.now(), lifetimeMs, expiresMs, outcome });
    this.flush();
    return outcome;
  }

  /** Repeats an earlier command until it is answered, unheard by `onSend`. `expiresMs` is a game time. */
  sendAgain(command: Command, id: string, expiresMs?: number): Promise<Outcome> {
    const outcome = this.outbox.add(id, command, Infinity, expiresMs);
    this.flush();
    return outcome;
  }

  private wake(sleptMs: number): void {
    this.clock.skip(this.bridge(sleptMs));
    this.catchUp();
    this.clock.distrust();
    this.heardAt = performance.now();
    if (this.status === "live") this.setStatus("connecting");
    this.openSocket();
  }

  /** Ages the view by a gap that only the date has measured. Returns as much of it as can be believed. */
  private bridge(gapMs: number): number {
    const credibleMs = isCredible(gapMs) ? gapMs : 0;
    this.dateJumped ||= credibleMs !== gapMs;
    this.confirmedAt -= credibleMs;
    return credibleMs;
  }

  /** Takes the stored view, if another tab has heard the server since this one did. */
  private catchUp(): void {
    const last = this.memory?.read();
    if (!last || last.id === this.saved.id) return;
    this.view = last.view;
    this.saved.id = last.id;
    this.confirmedAt = performance.now() - last.age.ms;
    this.dateJumped = last.age.atLeast;
    this.clock.guess(last.gameMs, last.running);
    this.clock.skip(this.bridge(Date.now() - last.date));
    this.notify();
  }

  private save(id: string): void {
    const { view, clock } = this;
    this.saved = { id, at: performance.now() };
    if (!view) return;
    this.memory?.write({
      view,
      id,
      date: Date.now(),
      age: this.age(),
      gameMs: clock.now(),
      running: clock.running,
    });
  }

  private get saveIsDue(): boolean {
    return performance.now() - this.saved.at > saveMs;
  }

  private tick(): void {
    // Out of reach the steady clock's count is stored too, so that the date has the least to bridge.
    if (this.status === "cut" && !document.hidden && this.saveIsDue) {
      this.catchUp();
      this.save(this.saved.id);
    }
    if (this.socket?.spent) this.openSocket();
    this.socket?.pingIfDue();
    const inDoubt = !this.socket?.healthy && !this.socket?.opening;
    if (inDoubt && !document.hidden && performance.now() - this.polledAt >= pollMs) void this.poll();
    if (performance.now() - this.heardAt > silenceMs) this.setStatus("cut");
    this.outbox.giveUpOnOld();
    this.flush();
  }

  private openSocket(): void {
    this.socket?.discard();
    this.socketView = null;
    this.socket = new Socket<View>(
      gamePath(this.viewpoint, "ws"),
      (message) => this.receive(message),
      (code) => this.closed(code),
    );
  }

  private closed(code: number): void {
    if (code === goingAway) {
      this.serverStopped = true;
      // No poll may undo the goodbye: neither one on its way, nor one that the server answers as it leaves.
      this.shownPoll = this.polledAt = performance.now() + farewellMs;
      this.clock.observe(this.clock.now(), false);
      this.setStatus("cut");
    }
    this.dismissIfTold(code - closeCodeBase);
  }

  private receive(message: Incoming<View>): void {
    if (message.type === "view") {
      this.socketView = message.view;
      this.connections++;
    }
    if (message.type === "patch" && this.socketView) {
      this.socketView = { ...applyPatch(this.socketView, message.changes), time_ms: message.time_ms };
    }
    if (message.type === "ack") this.outbox.settle(message.id);
    if (message.type === "refused" || (message.type === "error" && message.code === "malformed")) {
      this.outbox.settle(message.id ?? "", message);
    }
    if (message.type === "error" && message.code === "not_saved") {
      this.outbox.reportUnsaved(message.id ?? "", message.details);
    }
    if (!this.socketView) return;

    const timeMs = "time_ms" in message ? message.time_ms : this.socketView.time_ms;
    if (message.type === "view" || "time_ms" in message) {
      this.clock.observe(timeMs, this.socketView.phase === "running");
    }
    if (message.type === "pong") this.clock.measure(timeMs, performance.now() - message.sent);
    this.show(this.socketView, "socket");
  }

  private async poll(): Promise<void> {
    const askedAt = performance.now();
    this.polledAt = askedAt;
    try {
      const { view } = await request<{ view: View }>(
        "GET",
        gamePath(this.viewpoint, "view"),
        undefined,
        requestMs,
      );
      if (!this.socket || this.socket.heardAt > askedAt || this.shownPoll > askedAt) return;
      this.shownPoll = askedAt;
      this.clock.observe(view.time_ms, view.phase === "running");
      this.clock.measure(view.time_ms, performance.now() - askedAt);
      this.show(view, "http");
    } catch (error) {
      const { status } = asHttpError(error);
      if (this.socket && this.heardAt < askedAt) this.setStatus("cut");
      this.dismissIfTold(status);
    }
  }

  private flush(): void {
    if (this.status !== "live") return;
    this.outbox.flush(this.clock.now(), (command, again) => {
      const message = { ...(this.viewpoint.as && { as: this.viewpoint.as }), ...command };
      if (this.socket?.healthy && !again) this.socket.send(message);
      else void this.postCommand(message);
    });
  }

  private async postCommand(message: { id: string }): Promise<void> {
    try {
      await request("POST", gamePath({ ...this.viewpoint, as: undefined }, "commands"), message, requestMs);
      if (!this.socket?.healthy) await this.poll();
      this.outbox.settle(message.id);
    } catch (error) {
      const { status, code, message: text, details } = asHttpError(error);
      const worthResending = status === 0 || status === 429 || status === 503;
      if (!worthResending) this.outbox.settle(message.id, { code, message: text, details });
      if (code === "not_saved") this.outbox.reportUnsaved(message.id, details);
    }
  }

  private show(view: View, transport: "socket" | "http"): void {
    this.heardAt = this.confirmedAt = performance.now();
    this.dateJumped = false;
    const isNews = view !== this.view || transport !== this.transport || this.status !== "live";
    this.view = view;
    if (isNews || this.saveIsDue) this.save(randomId());
    if (!isNews) return;
    this.transport = transport;
    this.status = "live";
    this.serverStopped = false;
    this.notify();
    this.flush();
  }

  private dismissIfTold(status: number): void {
    if (!dismissals[status] || !this.socket) return;
    this.dismissal = dismissals[status];
    this.memory?.write(null);
    this.stop();
    this.notify();
  }

  private setStatus(status: "connecting" | "cut"): void {
    if (this.status === status) return;
    this.status = status;
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
