import { randomUUID } from "node:crypto";
import { join, resolve } from "node:path";
import { inParallel } from "../load.mjs";
import { economyRound, Phone } from "../phone.mjs";
import { newDataFolder, root, Server } from "../server.mjs";
import { openSocket } from "./socket.mjs";

const KEY = randomUUID();
const MINES = 8;
const binary = resolve(root, process.env.HERALDO_BIN ?? join("build", "heraldo"));

const startsWith = (text) => {
  const bytes = Buffer.from(text);
  return (message) => bytes.compare(message, 0, Math.min(bytes.length, message.length)) === 0;
};
const isAck = startsWith('{"type":"ack"');
const isPatch = startsWith('{"type":"patch"');
const isHeartbeat = startsWith('{"type":"heartbeat"');

/** What a patch holds when it changes that hero. */
export const markOf = (hero) => Buffer.from(`"path":["heroes","${hero}"]`);

export class Heraldo {
  static async start(data = newDataFolder(), more = []) {
    const args = ["serve", "--data", data, "--bind", "127.0.0.1", "--port", "0", ...more];
    return new Heraldo(await Server.start(binary, args, { HERALDO_REFEREE_KEY: KEY }), data);
  }

  constructor(server, data) {
    this.server = server;
    this.data = data;
  }

  startSpare() {
    return Heraldo.start(newDataFolder(), ["--spare-of", this.server.address]);
  }

  /** As the referee. Anything but a 200 throws. */
  async call(path, body) {
    const reply = await fetch(`http://${this.server.address}/api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${KEY}` },
      body: JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(`${path} gave ${reply.status}: ${await reply.text()}`);
    return reply.json();
  }

  /** A running game, by the book's rules but for mines that do not run out and whatever `rules` adds. */
  async startGame(heroes, rules = {}) {
    const props = { mines: MINES, mine_stock: 20_000 };
    const { game: id, join_code: code } = await this.call("games", {
      name: "Bench",
      rules: { props, ...rules },
    });
    const joins = Array.from({ length: heroes }, (_, index) =>
      this.call("join", { code, name: `Hero ${index}` }),
    );
    const game = new Game(this, id, await Promise.all(joins));
    await game.rule({ do: "deal" });
    await game.rule({ do: "start" });
    await game.takeSides();
    return game;
  }

  /** So many running games, with every phone connected. */
  async fill(games, heroes) {
    const phones = [];
    await inParallel(Array(games).fill(heroes), 16, async (size) => {
      const game = await this.startGame(size);
      phones.push(...(await game.connect()));
    });
    return phones;
  }
}

class Game {
  constructor(heraldo, id, players) {
    this.heraldo = heraldo;
    this.id = id;
    this.players = players;
  }

  call(route, body) {
    return this.heraldo.call(`games/${this.id}/${route}`, body);
  }

  rule(command) {
    return this.call("commands", { id: randomUUID(), ...command });
  }

  openSocket(hear, token = KEY) {
    const url = `ws://${this.heraldo.server.address}/api/games/${this.id}/ws`;
    return openSocket(url, JSON.stringify({ type: "hello", token }), hear);
  }

  /** Gives each player a city and a mine, and a teammate to watch. */
  async takeSides() {
    const { view } = await this.call("view");
    for (const side of ["good", "evil"]) {
      const city = Object.keys(view.cities).find((name) => view.cities[name].owner === side);
      const mates = Object.keys(view.heroes)
        .filter((hero) => view.heroes[hero].side === side)
        .map((hero) => this.players.find((player) => player.hero === hero));
      for (const [index, player] of mates.entries()) {
        player.place = { city, mine: (index % MINES) + 1 };
        player.phone = new Phone(economyRound(player.place));
        player.watched = mates[(index + 1) % mates.length];
      }
    }
  }

  /** Connects the phones. `onPatch` gets the player and the bytes. A refusal ends the run. */
  async connect(onPatch) {
    await inParallel(this.players, 8, async (player) => {
      const watched = player.watched.phone;
      const mark = markOf(player.watched.hero);
      const socket = await this.openSocket((message) => {
        if (isPatch(message)) {
          if (watched.isUnseen && message.includes(mark)) watched.seen();
          onPatch?.(player, message);
        } else if (isAck(message)) {
          player.phone.acked();
        } else if (!isHeartbeat(message)) {
          throw new Error(`A phone got ${message}`);
        }
      }, player.token);
      player.phone.transmit = (command) => socket.send(JSON.stringify(command));
    });
    return this.players.map((player) => player.phone);
  }

  /** Plays so many commands as fast as the server takes them: the referee, who has no rate, sends them all. */
  async fastForward(commands) {
    const mostInFlight = 128;
    let [sent, acked] = [0, 0];
    let finish;
    const socket = await this.openSocket((message) => {
      if (isPatch(message) || isHeartbeat(message)) return;
      if (!isAck(message)) throw new Error(`The referee got ${message}`);
      if (++acked === commands) finish();
      if (sent < commands) sendNext();
    });
    const sendNext = () => {
      const { hero, phone } = this.players[sent++ % this.players.length];
      socket.send(JSON.stringify({ ...phone.nextCommand(), as: hero }));
    };
    await new Promise((resolve) => {
      finish = resolve;
      while (sent < Math.min(commands, mostInFlight)) sendNext();
    });
    socket.terminate();
  }
}
