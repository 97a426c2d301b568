import { randomUUID } from "node:crypto";
import type {
  Ack,
  Command,
  CommandEnvelope,
  Desk,
  Entry,
  GameRulesChanges,
  HeroesView,
  Refused,
  RulesetName,
  Side,
} from "../../web/src/generated/protocol";
import type { Client } from "./client";
import type { Server } from "./server";
import { Socket } from "./socket";

/** Someone in one game: a player or a referee. */
export class Actor<GameView = HeroesView> {
  constructor(
    readonly client: Client,
    readonly game: string,
  ) {}

  /** Sends a command over HTTP, with a fresh id unless it has one. */
  async send(command: Command & CommandEnvelope): Promise<Ack | Refused> {
    const body = { id: randomUUID(), ...command };
    const reply = await this.client.request("POST", `/api/games/${this.game}/commands`, body);
    if (reply.status === 200 || reply.status === 409) return reply.json as Ack | Refused;
    throw new Error(`${command.do} gave ${reply.status}: ${reply.text}`);
  }

  /** Sends commands that must be accepted. */
  async do(...commands: (Command & CommandEnvelope)[]): Promise<void> {
    for (const command of commands) {
      const answer = await this.send(command);
      if (answer.type === "ack") continue;
      throw new Error(`${JSON.stringify(command)} was refused: ${answer.code}, ${answer.message}`);
    }
  }

  async view(query: Record<string, string> = {}): Promise<GameView> {
    const path = { game: this.game };
    const { view } = await this.client.call("GET /api/games/{game}/view", { path, query });
    return view as GameView;
  }

  /** A socket that already holds its first view. */
  async connect(query = ""): Promise<Socket<GameView>> {
    const socket = await Socket.open<GameView>(`${this.client.url}/api/games/${this.game}/ws${query}`);
    await socket.hello(this.client.token);
    return socket;
  }
}

export class Player<GameView = HeroesView> extends Actor<GameView> {
  constructor(
    client: Client,
    game: string,
    readonly hero: string,
  ) {
    super(client, game);
  }
}

export interface GameOptions {
  name?: string;
  ruleset?: RulesetName;
  rules?: GameRulesChanges;
}

/** A game, in the hands of its referee. */
export class Game<GameView = HeroesView> extends Actor<GameView> {
  constructor(
    readonly server: Server,
    game: string,
    readonly joinCode: string,
  ) {
    super(server.referee, game);
  }

  static async create<GameView = HeroesView>(server: Server, options: GameOptions = {}) {
    const body = { name: "Saturday in the park", ...options };
    const made = await server.referee.call("POST /api/games", { body });
    return new Game<GameView>(server, made.game, made.join_code);
  }

  async join(name: string): Promise<Player<GameView>> {
    const body = { code: this.joinCode, name };
    const { hero, token } = await this.server.client().call("POST /api/join", { body });
    return new Player(this.server.client(token), this.game, hero);
  }

  /** Seats these players on these sides, good at home in the west. Nothing starts yet. */
  async seat<Name extends string>(wanted: Record<Name, Side>) {
    const players = {} as Record<Name, Player<GameView>>;
    const sides: Record<string, Side> = {};
    for (const name of Object.keys(wanted) as Name[]) {
      players[name] = await this.join(name);
      sides[players[name].hero] = wanted[name];
    }
    await this.do({ do: "deal", sides, good_home: "west" });
    return players;
  }

  desk(): Promise<Desk> {
    return this.client.call("GET /api/games/{game}/desk", { path: { game: this.game } });
  }

  /** The latest 500, oldest first. */
  async entries(): Promise<Entry[]> {
    const options = { path: { game: this.game }, query: { limit: 500 } };
    return (await this.client.call("GET /api/games/{game}/entries", options)).entries;
  }
}
