import type { Entry, GameRulesChanges, Troops } from "../../web/src/generated/protocol";
import type { Reply } from "../support/client";
import { type Actor, Game, type Player } from "../support/game";
import type { Server } from "../support/server";
import { Socket } from "../support/socket";

/** A running game of Heroes: Ana and Cai are good and live in the west, Bru and Dio are evil. */
export async function runningGame(server: Server, rules?: GameRulesChanges) {
  const game = await Game.create(server, { rules });
  const players = await game.seat({ ana: "good", bru: "evil", cai: "good", dio: "evil" });
  // Skills that change no outcome here, in place of those that the start would draw.
  for (const { hero } of Object.values(players)) {
    await game.do({ do: "correct_hero", hero, skills: ["ballistics", "sorcery"], reason: "set-up" });
  }
  await game.do({ do: "start" });
  return { game, ...players };
}

export function arm(game: Game, { hero }: Player, army: Troops): Promise<void> {
  return game.do({ do: "correct_hero", hero, army, reason: "set-up" });
}

export async function heroOf(game: Game, { hero }: Player) {
  const found = (await game.view()).heroes[hero];
  if (!found) throw new Error(`The game has no hero ${hero}`);
  return found;
}

/** Posts any body as a command, and takes any status. */
export function post({ client, game }: Actor<unknown>, body: unknown): Promise<Reply> {
  return client.request("POST", `/api/games/${game}/commands`, body);
}

export function get({ client, game }: Actor<unknown>, route: string): Promise<Reply> {
  return client.request("GET", `/api/games/${game}/${route}`);
}

export function socketUrl({ client, game }: Actor<unknown>): string {
  return `${client.url}/api/games/${game}/ws`;
}

/** The code with which a socket is closed after this first message. */
export async function closeCodeAfter(url: string, message: string | object): Promise<number> {
  const socket = await Socket.open(url);
  socket.write(message);
  return socket.closed();
}

/** Returns once everything that the server had for this socket has arrived. */
export async function drain(socket: Socket<unknown>): Promise<void> {
  socket.write({ type: "ping", sent: 0 });
  await socket.next("pong");
}

/** The entries of the exported log, without its header. */
export async function logOf(actor: Actor<unknown>): Promise<Entry[]> {
  const { status, text } = await get(actor, "log");
  if (status !== 200) throw new Error(`The log gave ${status}: ${text}`);
  const [, ...lines] = text.trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}

export async function entriesWithId(game: Game<unknown>, id: string): Promise<Entry[]> {
  return (await logOf(game)).filter((entry) => entry.id === id);
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
