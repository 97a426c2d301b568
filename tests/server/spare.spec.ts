import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "../support/fixtures";
import { Game, Player } from "../support/game";
import { heraldo } from "../support/program";
import { Server } from "../support/server";
import { caughtUp, copyOf, health, on, statusOf, takeOver, test } from "../support/spare";
import { databaseOf, fillDisk, freeDisk } from "./machine";
import { entriesWithId, get, logOf, post, runningGame } from "./park";

/** All the rows of a database, in their order, but for those that are the laptop's own. */
function rowsOf(file: string): string {
  const sql = `SELECT * FROM games; SELECT * FROM entries; SELECT * FROM logins; SELECT * FROM sqlite_sequence;
    SELECT * FROM records WHERE kind NOT IN ('copy', 'setback') AND key != 'last_seen' ORDER BY rowid`;
  return execFileSync("sqlite3", ["-cmd", ".timeout 5000", file, sql], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
}

test("a spare serves nothing until told, and then the game as it was, paused", async ({
  server,
  startSpare,
  relay,
}, info) => {
  const { game, ana } = await runningGame(server);
  const spare = await startSpare();
  const { key } = await server.referee.call("POST /api/assistants", { body: { name: "Eva" } });
  const codes = await game.client.call("POST /api/games/{game}/codes", {
    path: { game: game.game },
    body: { badges: 4 },
  });
  const copied = { do: "take_resource", mine: 1, id: "copied" } as const;
  const lost = { do: "deposit", city: "west", id: "lost" } as const;
  await ana.do(copied);
  await caughtUp(spare);
  expect(await statusOf(spare)).toMatchObject({ following: true, problem: null, games: [{ ended: false }] });
  expect((await ana.client.call("GET /api/me")).spare).toBe(spare.url);
  expect((await server.referee.call("GET /api/server")).spare).toMatchObject({ following: true });

  relay.cut();
  await ana.do(lost);
  await server.kill();
  const anaThere = new Player(spare.client(ana.client.token), game.game, ana.hero);
  await expect.poll(async () => (await statusOf(spare))?.problem).toBe("unreachable");
  expect(await health(spare)).toBe(503);
  expect((await post(anaThere, { id: "early", do: "leave" })).json).toMatchObject({ code: "spare" });
  expect((await spare.client(key).request("POST", "/api/spare/take-over")).status).toBe(401);

  expect((await takeOver(spare)).status).toBe(200);
  expect(await health(spare)).toBe(200);
  expect((await takeOver(spare)).json).toMatchObject({ code: "not_spare" });
  const there = on(spare, game);
  expect((await anaThere.view()).phase).toBe("paused");
  expect((await anaThere.client.call("GET /api/me")).takeovers).toBe(1);
  expect((await spare.client(key).call("GET /api/server")).setback).toMatchObject({
    restored: false,
    taken_over: { complete: false },
  });
  expect(
    await there.client.call("POST /api/games/{game}/codes", {
      path: { game: game.game },
      body: { badges: 4 },
    }),
  ).toEqual(codes);

  await there.do({ do: "resume" });
  expect(await entriesWithId(there, "lost")).toHaveLength(0);
  await anaThere.do(copied, lost);
  for (const { id } of [copied, lost]) expect(await entriesWithId(there, id)).toHaveLength(1);
  // Started again with the same --spare-of.
  await spare.restart();
  await there.do({ do: "end" });
  writeFileSync(info.outputPath("log"), (await get(there, "log")).text);
  expect(heraldo(["verify", info.outputPath("log")]).status).toBe(0);
});

test("the copy has every row of the first server's, and no name of a deleted game", async ({
  server,
  startSpare,
}) => {
  const spare = await startSpare();
  await caughtUp(spare);
  const { game, bru } = await runningGame(server);
  await bru.do({ do: "take_resource", mine: 2 });
  await game.do({ do: "void", entry: (await game.entries()).at(-1)?.entry ?? 0, reason: "Íñigo's 🎲" });
  await game.do({ do: "sign_out", hero: bru.hero, reason: "lost" }, { do: "pause" });
  await server.referee.call("POST /api/games/{game}/afresh", { path: { game: game.game } });
  const exported = await get(game, "log");
  expect((await server.referee.request("POST", "/api/import", exported.text)).status).toBe(200);
  const doomed = await Game.create(server);
  await doomed.join("Zacarías");
  await caughtUp(spare);
  expect(rowsOf(copyOf(spare))).toContain("Zacarías");

  await server.referee.call("DELETE /api/games/{game}", { path: { game: doomed.game } });
  await caughtUp(spare);
  expect(rowsOf(copyOf(spare))).toBe(rowsOf(databaseOf(server)));
  expect(spare.output).not.toContain("stopped following");
  for (const file of [copyOf(spare), `${copyOf(spare)}-wal`]) {
    expect(readFileSync(file).includes("Zacarías")).toBe(false);
  }
});

test("a link that breaks in mid-copy, or a killed spare, leaves a whole copy", async ({
  server,
  startSpare,
  relay,
}) => {
  const { game, ana } = await runningGame(server);
  relay.cut(20_000);
  const spare = await startSpare();
  await expect.poll(() => relay.isCut).toBe(true);
  expect((await takeOver(spare)).json).toMatchObject({ code: "no_copy" });
  relay.mend();
  await ana.do({ do: "take_resource", mine: 1, id: "copied" });
  await caughtUp(spare);
  const saved = await logOf(game);

  // A first server that starts again sends a whole copy again.
  relay.cut(20_000);
  await server.restart();
  await expect.poll(() => relay.isCut).toBe(true);
  await server.kill();
  await spare.restart();
  expect((await takeOver(spare)).status).toBe(200);
  expect((await logOf(on(spare, game))).slice(0, saved.length)).toEqual(saved);
});

test("a first server that comes back becomes the spare of the one that took over", async ({
  server,
  startSpare,
}) => {
  const { game, ana } = await runningGame(server);
  const spare = await startSpare();
  await caughtUp(spare);
  await server.kill();
  await takeOver(spare);
  await on(spare, game).do({ do: "resume" }, { do: "take_resource", as: ana.hero, mine: 1, id: "later" });

  await server.restart();
  expect(await health(server)).toBe(503);
  expect((await post(game, { id: "twice", do: "resume" })).status).toBe(503);
  expect(await statusOf(server)).toMatchObject({ stood_down: true, url: spare.url });

  // Taking over from a live server stops it, and loses nothing.
  await caughtUp(server);
  await on(spare, game).do({ do: "deposit", as: ana.hero, city: "west", id: "last" });
  expect((await takeOver(server)).status).toBe(200);
  expect(await health(spare)).toBe(503);
  expect((await server.referee.call("GET /api/server")).setback?.taken_over?.complete).toBe(true);
  for (const id of ["later", "last"]) expect(await entriesWithId(game, id)).toHaveLength(1);
});

test("a first server that was only cut off stands down, and warns if it cannot ask", async ({
  server,
  startSpare,
  relay,
}) => {
  await runningGame(server);
  const spare = await startSpare();
  await caughtUp(spare);
  await spare.kill();
  await server.restart();
  const unheard = { url: spare.url, age_ms: null, following: false };
  expect((await server.referee.call("GET /api/server")).spare).toEqual(unheard);

  relay.cut();
  await spare.restart();
  const forged = { takeovers: 9, port: spare.port, proof: "0".repeat(64) };
  expect((await server.client().request("POST", "/api/spare/greet", forged)).status).toBe(403);
  expect(await health(server)).toBe(200);
  await takeOver(spare);
  await expect.poll(() => health(server)).toBe(503);

  await server.referee.call("DELETE /api/spare");
  expect(await health(server)).toBe(200);
});

test("a first server that comes back empty does not cost the copy", async ({ server, startSpare }) => {
  const { game } = await runningGame(server);
  const spare = await startSpare();
  await caughtUp(spare);
  await server.kill();
  for (const file of readdirSync(server.data)) rmSync(join(server.data, file), { recursive: true });
  await server.restart();
  await expect.poll(async () => (await statusOf(spare))?.problem).toBe("other_games");
  await takeOver(spare);
  expect((await on(spare, game).view()).phase).toBe("paused");
  expect(readdirSync(join(spare.data, "spare"))).toEqual([]);
});

test("a spare with a full disk says so, and keeps its copy", async ({ server, startSpare }) => {
  const { game, ana } = await runningGame(server);
  const spare = await startSpare();
  await caughtUp(spare);
  fillDisk(spare);
  await ana.do({ do: "take_resource", mine: 1 });
  await expect.poll(async () => (await statusOf(spare))?.problem).toBe("not_saved");
  // Its next try fetches a whole copy, which is no reason to end the alarm.
  const offered = () => existsSync(join(server.data, "for-spare.db"));
  await expect.poll(offered, { intervals: [100], timeout: 30_000 }).toBe(true);
  expect((await server.referee.call("GET /api/server")).spare?.following).toBe(false);
  expect(await statusOf(spare)).toMatchObject({ following: false, problem: "not_saved" });

  expect((await takeOver(spare)).status).toBe(503);
  expect(await health(server)).toBe(200);
  await server.kill();
  freeDisk(spare);
  expect((await takeOver(spare)).status).toBe(200);
  expect((await on(spare, game).view()).phase).toBe("paused");
});

test("a laptop is made a spare by address and key, and its own games are kept", async ({ server }) => {
  const { game } = await runningGame(server);
  const [second, third] = [await Server.start(), await Server.start()];
  const follow = async (laptop: Server, url: string, key: string) =>
    (await laptop.referee.request("PUT", "/api/spare", { url, key })).json;
  try {
    await Game.create(second, { name: "Last year's" });
    const { key } = await server.referee.call("GET /api/spare/key");
    expect(await follow(second, server.url, "a guess")).toMatchObject({ code: "wrong_key" });
    expect(await follow(second, second.url, second.key)).toMatchObject({ code: "is_self" });
    expect(await follow(second, "ftp://park", key)).toMatchObject({ code: "malformed" });
    expect(await follow(server, second.url, second.key)).toMatchObject({ code: "game_running" });
    expect(await follow(second, `127.0.0.1:${server.port}`, key)).toMatchObject({
      spare_of: { url: server.url },
    });
    expect(await follow(third, server.url, key)).toMatchObject({ code: "has_spare" });
    expect(await follow(third, second.url, second.key)).toMatchObject({ code: "is_spare" });

    await second.restart();
    await caughtUp(second);
    await takeOver(second);
    expect((await on(second, game).view()).phase).toBe("paused");
    const aside = readdirSync(second.data).find((name) => name.startsWith("replaced-")) ?? "";
    expect(rowsOf(join(second.data, aside, "heraldo.db"))).toContain("Last year's");
  } finally {
    await Promise.all([second.dispose(), third.dispose()]);
  }
});

test("--spare-of needs a key and an address", () => {
  const serve = (url: string, key: string) =>
    heraldo(["serve", "--spare-of", url], { HERALDO_REFEREE_KEY: key });
  expect(serve("127.0.0.1:1", "")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("needs the key"),
  });
  expect(serve("http://", "key")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("must be like"),
  });
});
