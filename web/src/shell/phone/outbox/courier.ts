// Takes the outbox's acts to the server: one at a time, in order, and with never more than one attempt unaccounted for.
// The server remembers the ids that it accepts and not those that it refuses, so a refusal only counts once no copy
// of the command can still arrive.

import { raiseAlert } from "../../../lib/alerts";
import { randomId } from "../../../lib/http";
import type { Outcome, Refusal } from "../../../lib/link/outbox";
import { pause } from "../../../lib/time";
import type { Player, PlayerView } from "../links";
import { type CommandWords, owesResending } from "../resend";
import { amendAct, findAct, type KeptAct, keepAct, keptActs, markDone, markRefused } from "./acts";
import { claimMs, claimTurn, hasTurn, patienceMs } from "./turn";

/** What the outbox needs to know of a ruleset's commands. */
export interface OutboxRules<View, Command> extends CommandWords<View, Command> {
  /** The view may tell the cause more exactly. */
  explain(refusal: Refusal, command?: Command, view?: View): string;
  /** What the player must undo in the park if it is refused. */
  putBack(command: Command, view: View): string | undefined;
  /** It could harm somebody if it came late. */
  asksFirst(command: Command): boolean;
  /** The code of a refusal that it would get now, and will not get later. */
  obstacle(command: Command, view: View): string | undefined;
  /** It need not wait behind an act that has an obstacle. */
  overtakes(command: Command): boolean;
  /** A later act of the same hero has taken its place. */
  isReplacedBy?(command: Command, later: Command): boolean;
}

const lifetimeMs = 5000;
/** More than this phone's idea of the game time can be wrong by. */
const clockErrorMs = 700;
const connectingMs = 1500;
const agreementMs = 30_000;
const restMs = 1000;
const longestRestMs = 15_000;
/** Whatever the view says, these pass. */
const passing = ["expired", "paused", "emergency", "busy", "in_battle", "not_saved", "too_many"];
/** The link gave up, or was sent away, before the server had its say. */
const undecided = ["unanswered", "unauthorized", "not_found", "afresh"];

export class Courier<View extends PlayerView, Command extends { do: string }> {
  /** The heroes on this phone, its own first. */
  players: Player<View, Command>[] = [];
  /** Acts just tapped in this tab, whose player is still watching the button. */
  readonly inHand = new Map<string, Command>();
  private trip: Promise<void> | null = null;
  private rest = { id: "", until: 0, setbacks: 0 };
  private leftToOthers = "";

  constructor(
    readonly rules: OutboxRules<View, Command>,
    private readonly desk: boolean | string,
    private readonly onChange: () => void,
  ) {}

  /** Those of this page's game and login, ended or not. */
  get acts(): KeptAct<Command>[] {
    const game = this.players[0]?.view.game.id;
    const isOurs = (act: KeptAct<Command>) =>
      this.desk ? act.desk === this.desk && this.playerOf(act) : !act.desk;
    return keptActs<Command>().filter((act) => game && act.game === game && isOurs(act) && !act.leftBehind);
  }

  /** The act whose turn it is. */
  get next(): KeptAct<Command> | undefined {
    const waiting = this.acts.filter(({ state }) => state === "waiting");
    const [first] = waiting;
    if (!first || first.outUntilMs !== undefined || !this.obstacle(first)) return first;
    const isFree = (act: KeptAct<Command>) => act.outUntilMs !== undefined || !this.obstacle(act);
    const overtakes = (act: KeptAct<Command>) =>
      this.rules.overtakes(act.command) || (act.hero !== first.hero && this.leadsItsHero(act, waiting));
    return waiting.find((act) => isFree(act) && overtakes(act)) ?? first;
  }

  /** The commands of a hero that have had to wait, and still do. */
  waitingFor(hero: string): Command[] {
    return this.acts
      .filter((act) => act.hero === hero && act.state === "waiting" && !this.inHand.has(act.id))
      .map(({ command }) => command);
  }

  /** Stores a tap, and gives it back as it stands once it has ended or has to wait. */
  async submit({ id: hero, view, link }: Player<View, Command>, command: Command, id = randomId()) {
    const words = { act: this.rules.describe(command, view), putBack: this.rules.putBack(command, view) };
    const doneMs = Math.max(0, Math.round(link.clock.now()));
    const asksFirst = this.rules.asksFirst(command);
    // No other tab knows of the act yet, so this claim need not wait.
    if (!this.next) claimTurn();
    this.inHand.set(id, command);
    keepAct({ game: view.game.id, hero, command, desk: this.desk, doneMs, words, asksFirst }, id);

    const tappedAt = performance.now();
    const isOnItsWay = () => {
      if (link.status === "connecting") return performance.now() - tappedAt < connectingMs;
      return link.status === "live" && this.trip !== null;
    };
    this.step();
    while (findAct(id)?.state === "waiting" && isOnItsWay()) {
      await Promise.race([pause(100), ...(this.trip ? [this.trip] : [])]);
      this.step();
    }
    this.inHand.delete(id);
    this.onChange();
    return findAct<Command>(id);
  }

  /** Whether it is up to the player now. */
  asks(act: KeptAct<Command>): boolean {
    if (!act.asksFirst || this.inHand.has(act.id) || act.outUntilMs !== undefined) return false;
    return !this.whyClosed(act) && this.now() > (act.agreedUntilMs ?? -1);
  }

  confirm({ id, command }: KeptAct<Command>): void {
    amendAct(id, { asksFirst: this.rules.asksFirst(command), agreedUntilMs: this.now() + agreementMs });
  }

  obstacle(act: KeptAct<Command>): string | undefined {
    const player = this.playerOf(act);
    return player && this.rules.obstacle(act.command, player.view);
  }

  playerOf({ hero }: KeptAct<Command>): Player<View, Command> | undefined {
    return this.players.find(({ id }) => id === hero);
  }

  /** Does the next thing, if there is one. Call it often. */
  step(): void {
    const [own] = this.players;
    const act = own && !this.trip ? this.next : undefined;
    if (!own || !act || (act.id === this.rest.id && performance.now() < this.rest.until)) return;
    const { link } = this.playerOf(act) ?? own;
    if (link.status !== "live" || link.dismissal || owesResending(own.view)) return;

    const closed = this.whyClosed(act);
    const inDoubt = act.outUntilMs !== undefined;
    if (!inDoubt && !closed && (!this.playerOf(act) || this.asks(act) || this.obstacle(act))) return;
    if (!this.takeTurn(act)) return;
    if (inDoubt) this.setOut(this.findOut(act, link));
    else if (closed) markRefused(act.id, { code: closed });
    else this.setOut(this.deliver(act, link));
  }

  private leadsItsHero(act: KeptAct<Command>, waiting: KeptAct<Command>[]): boolean {
    return waiting.find(({ hero }) => hero === act.hero) === act;
  }

  private now(): number {
    return Math.round(this.players[0]?.link.clock.now() ?? 0);
  }

  /** Why it will never be sent. */
  private whyClosed(act: KeptAct<Command>): string | undefined {
    const [own] = this.players;
    if (own?.view.phase === "ended") return "ended";
    const later = this.acts.filter(({ hero, order }) => hero === act.hero && order > act.order);
    if (later.some(({ command }) => this.rules.isReplacedBy?.(act.command, command))) return "replaced";
    return this.playerOf(act) || own?.view.me.borrowed.includes(act.hero) ? undefined : "returned";
  }

  private takeTurn({ id, outUntilMs }: KeptAct<Command>): boolean {
    if (hasTurn()) return true;
    const attempt = `${id} ${outUntilMs}`;
    const overdue = this.leftToOthers === attempt;
    if (overdue) claimTurn();
    this.leftToOthers = overdue ? "" : attempt;
    this.restFor(id, overdue ? claimMs : patienceMs);
    return false;
  }

  private setOut(trip: Promise<void>): void {
    this.trip = trip.then(() => {
      this.trip = null;
      this.onChange();
    });
  }

  private send(act: KeptAct<Command>, link: Player<View, Command>["link"], expiresMs: number) {
    const waited = act.doneMs !== undefined && !this.inHand.has(act.id);
    const envelope = {
      ...(waited && { done_ms: Math.min(act.doneMs ?? 0, this.now()) }),
      ...(!this.playerOf(act) && { as: act.hero }),
    };
    return link.send({ ...act.command, ...envelope }, { id: act.id, lifetimeMs, expiresMs });
  }

  private async deliver(act: KeptAct<Command>, link: Player<View, Command>["link"]): Promise<void> {
    const outUntilMs = Math.round(link.clock.now()) + lifetimeMs;
    amendAct(act.id, { outUntilMs });
    const outcome = await this.send(act, link, outUntilMs);
    if (outcome.ok) return markDone(act.id);
    if (isUndecided(outcome, link)) return;

    const { code, details } = outcome;
    const final = !passing.includes(code) && code !== this.obstacle(act);
    if (!final) this.backOff(act.id);
    if (outcome.repeated && code !== "expired") amendAct(act.id, { refusal: { code, details, final } });
    else this.conclude(act, { code, details, final });
  }

  /** Asks whether the copy that set out has landed. The question is sent already expired, so it has no effect. */
  private async findOut(act: KeptAct<Command>, link: Player<View, Command>["link"]): Promise<void> {
    const running = link.view?.phase === "running";
    const leftMs = (act.outUntilMs ?? 0) - link.clock.now();
    // A restore or a take-over can set the clock back, and a stopped clock lets nothing expire.
    const overdue = leftMs < -clockErrorMs || leftMs > 2 * lifetimeMs;
    const lastCall = overdue || (!running && !this.obstacle(act));
    const outcome = await this.send(act, link, 0);
    if (outcome.ok) return markDone(act.id);
    const latest = findAct<Command>(act.id);
    const answered = !isUndecided(outcome, link) && !["not_saved", "too_many"].includes(outcome.code);
    if (answered && lastCall && latest && latest.outUntilMs === act.outUntilMs) {
      this.conclude(latest, latest.refusal);
    } else if (running) this.restFor(act.id, restMs);
    else this.restFor(act.id, lifetimeMs);
  }

  /** No copy has landed, and none can. */
  private conclude(act: KeptAct<Command>, refusal?: KeptAct["refusal"]): void {
    const { id, command, words } = act;
    amendAct(id, { outUntilMs: undefined, refusal });
    if (!refusal?.final) return;
    const reason = this.rules.explain(refusal, command, this.playerOf(act)?.view);
    if (words) amendAct(id, { words: { ...words, reason } });
    markRefused(id, refusal);
    if (!this.inHand.has(id)) raiseAlert("notice");
  }

  private backOff(id: string): void {
    const setbacks = this.rest.id === id ? this.rest.setbacks : 0;
    const until = performance.now() + Math.min(longestRestMs, restMs * 2 ** setbacks);
    this.rest = { id, until, setbacks: setbacks + 1 };
  }

  private restFor(id: string, ms: number): void {
    this.rest = { id, until: performance.now() + ms, setbacks: this.rest.id === id ? this.rest.setbacks : 0 };
  }
}

function isUndecided({ code }: Outcome & Refusal, link: { dismissal: string | null }): boolean {
  return undecided.includes(code) || link.dismissal !== null;
}
