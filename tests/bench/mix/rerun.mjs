import { inParallel, sleepUntil } from "../load.mjs";

// Bots never lose their signal, so this share is chosen.
const COMMANDS_TO_A_DROP = 20;
const PING_MS = 1000;

/** What the players of all games have done. */
export const newTally = () => ({ acks: [], byMarshals: 0, refusals: 0, reconnections: 0, pings: 0 });

/** Sends what the bots of one game sent, in their order and at their times, to a game from `stage`. */
export class Rerun {
  #began;
  #accepted = 0;
  /** For each link that has dropped, the command whose ack it is taken to have missed. */
  #inDoubt = new Map();
  /** For each command's entry, its time in the recording and when it was answered here. */
  #answered = new Map();

  constructor({ rules, entries }, { cast, desk }, tally) {
    this.entries = entries;
    this.byMarshals = rules.no_phones;
    this.cast = cast;
    this.tally = tally;
    this.links = [desk, ...new Set([...cast.values()].map(({ link }) => link))];
  }

  connect() {
    return inParallel(this.links, 8, (link) => link.open());
  }

  async play() {
    this.#began = performance.now() - this.entries[0].time_ms;
    // Every page pings once a second, each at a moment of its own.
    let turn = 0;
    const pingNext = () => this.#ping(this.links[turn++ % this.links.length]);
    const pinging = setInterval(pingNext, PING_MS / this.links.length);
    for (const entry of this.entries) {
      if (entry.kind === "timer") await this.#waitForTimer(entry);
      else await this.#act(entry);
    }
    clearInterval(pinging);
  }

  #ping(link) {
    if (!link.isOpen) return;
    this.tally.pings++;
    link.ping();
  }

  // What follows may rest on the timer, which runs out as much later here as its command was late.
  #waitForTimer({ origin, time_ms }) {
    const { at, recorded } = this.#answered.get(origin) ?? { at: this.#began, recorded: 0 };
    return sleepUntil(at + time_ms - recorded + 1);
  }

  async #act({ entry, id, hero: recordedHero, command: recorded, time_ms }) {
    await sleepUntil(this.#began + time_ms);
    const { hero, link } = this.cast.get(recordedHero);
    const target = this.cast.get(recorded.target)?.hero;
    // A question has another id here. With none, the hero's open question is answered.
    const command = { ...recorded, id, target, question: undefined, as: this.byMarshals ? hero : undefined };
    if (!link.isOpen) {
      await this.#reconnect(link);
      command.done_ms = time_ms;
    }
    const sent = performance.now();
    const answer = await link.attempt(command);
    this.tally.acks.push(performance.now() - sent);
    this.#answered.set(entry, { at: performance.now(), recorded: time_ms });
    if (this.byMarshals) this.tally.byMarshals++;
    if (answer.type !== "ack") {
      this.tally.refusals++;
    } else if (++this.#accepted % COMMANDS_TO_A_DROP === 0) {
      link.drop();
      this.#inDoubt.set(link, command);
    }
  }

  /** Gets the whole view, and asks whether its last command has landed, as the outbox does. */
  async #reconnect(link) {
    this.tally.reconnections++;
    await link.open();
    await link.send({ ...this.#inDoubt.get(link), expires_ms: 0 });
  }
}
