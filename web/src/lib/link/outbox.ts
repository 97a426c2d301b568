export interface Refusal {
  code: string;
  message?: string;
  details?: unknown;
}

/**
 * With `unsaved`, it has reached everyone and the server saves it when it can: say so, and do not send it again.
 * The code `unanswered` is the page's own: the command may have landed, so repeat it only with the same id.
 * With `repeated`, it went out more than once, and a copy other than the refused one may still be on its way.
 */
export type Outcome =
  { ok: true; id: string; unsaved?: true } | ({ ok: false; id: string; repeated?: boolean } & Refusal);

export interface Pending<Command> {
  id: string;
  command: Command;
  givenUpAt: number;
  sentAt?: number;
  repeated?: boolean;
  expiresMs?: number;
  resolve(outcome: Outcome): void;
}

const resendMs = 1200;
/** How long after a command has expired its answer is still awaited. */
const answerMs = 1500;

/** The commands that the server has not answered yet. */
export class Outbox<Command> {
  pending: Pending<Command>[] = [];

  constructor(private readonly onChange: () => void) {}

  add(id: string, command: Command, lifetimeMs: number, expiresMs?: number): Promise<Outcome> {
    return new Promise((resolve) => {
      const givenUpAt = performance.now() + lifetimeMs + answerMs;
      this.pending = [...this.pending, { id, command, givenUpAt, expiresMs, resolve }];
      this.onChange();
    });
  }

  settle(id: string, refusal?: Refusal): void {
    const repeated = this.pending.some((entry) => entry.id === id && entry.repeated);
    this.end(refusal ? { ...refusal, ok: false, id, repeated } : { ok: true, id });
  }

  /** The server failed to save it. A tap is told so at once; what never expires is sent again until delivered. */
  reportUnsaved(id: string, details: unknown): void {
    const delivered = (details as { delivered?: boolean } | undefined)?.delivered;
    const expires = this.pending.some((entry) => entry.id === id && Number.isFinite(entry.givenUpAt));
    if (delivered) this.end({ ok: true, id, unsaved: true });
    else if (expires) this.settle(id, { code: "not_saved" });
  }

  giveUpOnOld(): void {
    for (const entry of this.pending) {
      if (performance.now() > entry.givenUpAt) this.settle(entry.id, { code: "unanswered" });
    }
  }

  /** Hands over each command whose turn it is. Its expiry is fixed on the first sending, by a clock that is set. */
  flush(gameMs: number, transmit: (message: { id: string }, again: boolean) => void): void {
    const now = performance.now();
    for (const entry of this.pending) {
      const again = entry.sentAt !== undefined;
      if (now - (entry.sentAt ?? -Infinity) < resendMs) continue;
      if (Number.isFinite(entry.givenUpAt)) {
        entry.expiresMs ??= Math.max(0, Math.round(gameMs + entry.givenUpAt - answerMs - now));
      }
      entry.sentAt = now;
      entry.repeated = again;
      const message = { type: "command", ...entry.command, id: entry.id, expires_ms: entry.expiresMs };
      transmit(message, again);
    }
  }

  private end(outcome: Outcome): void {
    const ended = this.pending.filter(({ id }) => id === outcome.id);
    if (ended.length === 0) return;
    this.pending = this.pending.filter(({ id }) => id !== outcome.id);
    for (const entry of ended) entry.resolve(outcome);
    this.onChange();
  }
}
