import { once } from "node:events";
import { createReadStream, createWriteStream, statSync } from "node:fs";
import { request } from "node:http";
import { json, text } from "node:stream/consumers";
import { finished, pipeline } from "node:stream/promises";
import { inParallel } from "../load.mjs";
import { heraldoProgram, newDataFolder, Server } from "../server.mjs";
import { ENDLESS_MINES, Game } from "./game.mjs";

/** It is called as its referee, and any reply but a 200 throws. */
export class Heraldo {
  /** One for the whole run, from main.mjs. */
  key = process.env.HERALDO_REFEREE_KEY;

  static async start(data = newDataFolder(), more = []) {
    const args = ["serve", "--data", data, "--bind", "127.0.0.1", "--port", "0", ...more];
    return new Heraldo(await Server.start(heraldoProgram, args), data);
  }

  constructor(server, data) {
    this.server = server;
    this.data = data;
  }

  startSpare() {
    return Heraldo.start(newDataFolder(), ["--spare-of", this.server.address]);
  }

  async call(path, body, method) {
    return json(await this.#ask(path, body, method));
  }

  /** Lets the reply run by unread, since parsing a large one would hold up the timing. */
  async callAndDiscard(path, body) {
    await finished((await this.#ask(path, body)).resume());
  }

  async download(path, file) {
    await pipeline(await this.#ask(path), createWriteStream(file, { flush: true }));
  }

  async upload(path, file) {
    const asking = this.#begin("POST", path, { "Content-Length": statSync(file).size });
    createReadStream(file).pipe(asking);
    return json(await replyTo(asking));
  }

  /** A game in its lobby, which so many have joined. */
  async createGame(heroes, rules) {
    const { game: id, join_code: code } = await this.call("games", { name: "Bench", rules });
    const joins = Array.from({ length: heroes }, (_, index) =>
      this.call("join", { code, name: `Hero ${index}` }),
    );
    return new Game(this, id, await Promise.all(joins));
  }

  /** A running game, by the book's rules but for mines that do not run out and whatever `rules` adds. */
  async startGame(heroes, rules = {}) {
    const game = await this.createGame(heroes, { props: ENDLESS_MINES, ...rules });
    await game.rule({ do: "deal" });
    await game.rule({ do: "start" });
    await game.takeSides();
    return game;
  }

  /** So many running games, with every phone connected. */
  async fill(games, heroes, patchDepth) {
    const phones = [];
    await inParallel(Array(games).fill(heroes), 16, async (size) => {
      const game = await this.startGame(size);
      phones.push(...(await game.connect(undefined, patchDepth)));
    });
    return phones;
  }

  #begin(method, path, headers = {}) {
    const url = `http://${this.server.address}/api/${path}`;
    return request(url, { method, headers: { Authorization: `Bearer ${this.key}`, ...headers } });
  }

  #ask(path, body, method = body ? "POST" : "GET") {
    return replyTo(this.#begin(method, path).end(JSON.stringify(body)));
  }
}

async function replyTo(asking) {
  const [reply] = await once(asking, "response");
  if (reply.statusCode === 200) return reply;
  // The server may hang up on the rest of a body that it has refused.
  asking.on("error", () => asking.destroy());
  throw new Error(`${asking.path} gave ${reply.statusCode}: ${await text(reply)}`);
}
