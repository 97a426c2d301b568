import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "../support/fixtures";
import { Game } from "../support/game";
import { appointMarshal } from "../support/marshal";
import { Server } from "../support/server";
import { caughtUp, copyOf, health, on, statusOf, takeOver, test } from "../support/spare";
import { restartWith } from "./machine";
import { entriesWithId, runningGame } from "./park";

// Where the spare meets the rest of a game's life.

test("a server in an emergency does not become a spare, and the emergency outlives a take-over", async ({
  server,
  startSpare,
}) => {
  const { game } = await runningGame(server);
  const lobby = await Game.create(server);
  const spare = await startSpare();
  const marta = await appointMarshal(game, "Marta", "mine:1");
  await marta.do({ do: "stop_all", meeting_point: "The oak" });
  const follow = { url: spare.url, key: spare.key };
  expect((await server.referee.request("PUT", "/api/spare", follow)).json).toMatchObject({
    code: "emergency",
  });

  await caughtUp(spare);
  const { emergency } = await game.view();
  expect(emergency).toBeTruthy();
  await server.kill();
  await takeOver(spare);
  expect((await on(spare, game).view()).emergency).toEqual(emergency);
  expect(await spare.client(marta.key).call("GET /api/station")).toMatchObject({
    post: "mine:1",
    game: game.game,
  });
  await on(spare, lobby).join("Eva");
  expect((await on(spare, lobby).view()).phase).toBe("lobby");
});

test("a first server does not stand down for a spare that once took over", async ({
  server,
  startSpare,
  relay,
}) => {
  await runningGame(server);
  const spare = await startSpare();
  await caughtUp(spare);
  // The two do not hear of each other again until the referee pairs them as before.
  relay.cut();
  await server.referee.call("DELETE /api/spare");
  await takeOver(spare);
  await server.restart();
  await spare.referee.call("PUT /api/spare", { body: { url: server.url, key: server.key } });
  await caughtUp(spare);

  await server.restart();
  expect([await health(server), await health(spare)]).toEqual([200, 503]);
});

test("a take-over loses nothing while another program reads the copy", async ({ server, startSpare }) => {
  const { game, ana } = await runningGame(server);
  const spare = await startSpare();
  await caughtUp(spare);
  // As with a full disk, the latest commits then stay in the write-ahead log.
  const reader = spawn("sqlite3", ["-cmd", ".timeout 5000", copyOf(spare)]);
  try {
    reader.stdin.write("BEGIN; SELECT count(*) FROM games;\n");
    await once(reader.stdout, "data");
    await ana.do({ do: "take_resource", mine: 1, id: "late" });
    expect((await takeOver(spare)).status).toBe(200);
    expect(await entriesWithId(on(spare, game), "late")).toHaveLength(1);
  } finally {
    reader.kill();
  }
});

test("what a pair of laptops stored about each other is still understood", async ({ server }) => {
  const second = await Server.start();
  const store = (laptop: Server, fixture: string) =>
    restartWith(laptop, fixture, { FIRST_URL: server.url, FIRST_KEY: server.key, SPARE_URL: second.url });
  try {
    const { ana } = await runningGame(server);
    await store(server, "format-2-pairing.sql");
    expect(await ana.client.call("GET /api/me")).toMatchObject({ spare: second.url, takeovers: 2 });
    await store(second, "format-2-spare-of.sql");
    await caughtUp(second);
    expect(await statusOf(second)).toMatchObject({ url: server.url, stood_down: true });
  } finally {
    await second.dispose();
  }
});
