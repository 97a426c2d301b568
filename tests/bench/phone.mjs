import { randomUUID } from "node:crypto";
import { inParallel } from "./load.mjs";

/** A hero's round of commands, which the rules accept again and again. */
export function economyRound({ city, mine }) {
  return [
    { do: "take_resource", mine },
    { do: "deposit", city },
    { do: "withdraw", city },
    { do: "recruit", city, tier: 1 },
    { do: "move", tier: 1, to: "reserve" },
    { do: "move", tier: 1, to: "army" },
  ];
}

/** The same round for a server that has no rules to refuse it. */
export const plainRound = economyRound({ city: "west", mine: 1 });

/** As long as a page's. */
export const newId = () => randomUUID().slice(-16);

/** One player, whatever the server. Its driver sets `transmit`, and calls `acked` and `seen`. */
export class Phone {
  transmit;
  /** Where latencies go, while they are being taken. */
  samples;
  #step = 0;
  #unacked = [];
  #unseenSince;

  constructor(round) {
    this.round = round;
  }

  nextCommand() {
    return { type: "command", id: newId(), ...this.round[this.#step++ % this.round.length] };
  }

  /** Sends its next command, and resolves on the ack. */
  play() {
    const command = this.nextCommand();
    return new Promise((resolve) => {
      const sent = performance.now();
      this.#unacked.push({ sent, resolve });
      this.#unseenSince ??= sent;
      this.transmit(command);
    });
  }

  acked() {
    const { sent, resolve } = this.#unacked.shift();
    this.samples?.acks.push(performance.now() - sent);
    resolve();
  }

  get isUnseen() {
    return this.#unseenSince !== undefined;
  }

  /** The teammate who watches this phone has got its change. */
  seen() {
    if (this.isUnseen) this.samples?.sightings.push(performance.now() - this.#unseenSince);
    this.#unseenSince = undefined;
  }
}

/** Phones in rooms of one size. `connect` gets each with the neighbour whose changes it watches for. */
export async function fillRooms(rooms, size, connect) {
  const phones = [];
  await inParallel(Array(rooms).keys(), 8, async (room) => {
    const mates = Array.from({ length: size }, () => new Phone(plainRound));
    for (const [seat, phone] of mates.entries()) {
      const watchedSeat = (seat + 1) % size;
      await connect({ room, seat, phone, watchedSeat, watched: mates[watchedSeat] });
    }
    phones.push(...mates);
  });
  return phones;
}
