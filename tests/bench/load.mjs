import { setTimeout as sleep } from "node:timers/promises";

const SETTLING_MS = 150;
const WARM_UP_SECONDS = 2;

/** The same numbers in every run, so that every server gets the same arrivals. */
function seededRandom() {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export function percentile(values, share) {
  if (values.length === 0) throw new Error("Nothing was measured.");
  const sorted = [...values].sort((one, other) => one - other);
  return sorted[Math.min(Math.floor(share * sorted.length), sorted.length - 1)];
}

export const median = (values) => percentile(values, 0.5);

/** How long it took, in ms. */
export async function timed(task) {
  const began = performance.now();
  await task();
  return performance.now() - began;
}

/** By `performance.now()`. Node's timers can ring a little early. */
export async function sleepUntil(due) {
  while (performance.now() < due) await sleep(due - performance.now());
}

/** Runs `task` on every item, a few at a time. */
export async function inParallel(items, width, task) {
  const rest = items[Symbol.iterator]();
  const worker = async () => {
    for (const item of rest) await task(item);
  };
  await Promise.all(Array.from({ length: width }, worker));
}

/** An open loop: commands arrive at random at a mean rate, whether or not earlier ones have been answered. */
export class Load {
  #random = seededRandom();
  #turn = 0;

  constructor(server, phones, perSecond) {
    this.server = server;
    this.perSecond = perSecond;
    const drawn = phones.map((phone) => ({ phone, lot: this.#random() }));
    this.phones = drawn.sort((one, other) => one.lot - other.lot).map(({ phone }) => phone);
  }

  /** Spreads the phones over their round, so that any stretch of the load has the same mix of commands. */
  async stagger() {
    const atOnce = Math.max(8, Math.round(this.phones.length / 100));
    await inParallel([...this.phones.entries()], atOnce, async ([index, phone]) => {
      for (let step = 0; step < index % phone.round.length; step++) await phone.play();
    });
  }

  async warmUp() {
    await this.stagger();
    await this.run(WARM_UP_SECONDS);
  }

  /** Gives the CPU a command in µs, and each ack's and each sighting's delay in ms. */
  async run(seconds) {
    await sleep(SETTLING_MS);
    const samples = { acks: [], sightings: [] };
    for (const phone of this.phones) phone.samples = samples;
    const cpuBefore = this.server.cpuMicroseconds();
    const began = performance.now();
    const answers = [];
    for (let due = began; answers.length < seconds * this.perSecond; ) {
      due -= (Math.log(this.#random()) * 1000) / this.perSecond;
      await sleepUntil(due);
      answers.push(this.phones[this.#turn++ % this.phones.length].play());
    }
    await Promise.all(answers);
    const cpu = (this.server.cpuMicroseconds() - cpuBefore) / answers.length;
    await sleep(SETTLING_MS);
    if (samples.sightings.length < 0.9 * answers.length) {
      console.error(`Only ${samples.sightings.length} of ${answers.length} changes were seen on their own.`);
    }
    return { cpu, ...samples };
  }
}

/** The server's CPU in µs a second while nobody sends anything. */
export async function idleCost(server, seconds) {
  const before = server.cpuMicroseconds();
  await sleep(seconds * 1000);
  return (server.cpuMicroseconds() - before) / seconds;
}
