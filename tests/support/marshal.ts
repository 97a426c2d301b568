import type { Post } from "../../web/src/generated/protocol";
import { Actor, type Game } from "./game";

/** A marshal of that game, with their id and their key. */
export async function appointMarshal({ server, game }: Game<unknown>, name: string, post: Post = null) {
  const body = { name, role: "marshal" as const, post, game };
  const { id, key } = await server.referee.call("POST /api/assistants", { body });
  return Object.assign(new Actor(server.client(key), game), { id, key });
}
