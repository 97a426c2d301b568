import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { Game, Player } from "../support/game";
import { root, Server } from "../support/server";
import { logOf } from "./park";

/** What a kept database is known to hold. */
interface Contents {
  assistantKey: string;
  /** What routes answer to the holders of keys. */
  replies?: { key: string; path: string; json: Record<string, unknown> }[];
  games: {
    game: string;
    joinCode: string;
    entries: number;
    view: Record<string, unknown>;
    desk: Record<string, unknown>;
    player: { hero: string; token: string; recoveryCode: string; usedId: string };
  }[];
}

const fixtures = join(root, "tests/db/fixtures");

async function checkGame(server: Server, { player, ...kept }: Contents["games"][number]): Promise<void> {
  const game = new Game(server, kept.game, kept.joinCode);
  expect(await game.view()).toMatchObject(kept.view);
  expect(await game.desk()).toMatchObject(kept.desk);

  const { token, hero, usedId, recoveryCode: code } = player;
  await new Player(server.client(token), kept.game, hero).do({ id: usedId, do: "report_safe" });
  expect((await game.desk()).seats[hero]?.safe).toBe(false);
  expect(await server.client().call("POST /api/recover", { body: { code } })).toMatchObject({ hero });
  expect(await logOf(game)).toHaveLength(kept.entries);
  if (kept.view.phase === "ended") return;
  await game.do({ do: "resume" }, { do: "end" });
}

for (const file of readdirSync(fixtures).filter((name) => name.endsWith(".db"))) {
  test(`the database ${file} opens whole, and its games go on`, async () => {
    const contents: Contents = JSON.parse(readFileSync(join(fixtures, file.replace(".db", ".json")), "utf8"));
    const data = test.info().outputPath("data");
    mkdirSync(data);
    copyFileSync(join(fixtures, file), join(data, "heraldo.db"));
    const server = await Server.start({ data });
    try {
      const { games } = await server.client(contents.assistantKey).call("GET /api/games");
      expect(games.map(({ game }) => game).reverse()).toEqual(contents.games.map(({ game }) => game));
      for (const { key, path, json } of contents.replies ?? []) {
        expect((await server.client(key).request("GET", path)).json, path).toMatchObject(json);
      }
      for (const kept of contents.games) await checkGame(server, kept);
    } finally {
      await server.dispose();
    }
  });
}
