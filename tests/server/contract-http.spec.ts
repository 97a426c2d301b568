import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { heraldo } from "../support/program";
import { checkSchema } from "../support/schemas";
import { root, Server } from "../support/server";
import { entriesWithId, get, heroOf, logOf, post, runningGame } from "./park";

test("the command prints its version, and exits with 2 on bad input", () => {
  expect(heraldo(["--version"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/\d+\.\d+\.\d+/) });
  for (const args of [
    ["dance"],
    ["serve", "--port", "70000"],
    ["serve", "--colour"],
    ["script", "no.json"],
  ]) {
    expect(heraldo(args), args.join(" ")).toMatchObject({ status: 2, stderr: expect.stringMatching(/\w/) });
  }
});

test("with no key given, one is made on the first start and kept", async () => {
  const server = await Server.start({ env: { HERALDO_REFEREE_KEY: "" } });
  try {
    await server.restart();
    const [first, second] = [...server.output.matchAll(/#key=(\w+)/g)].map(([, key]) => key);
    expect(second).toBe(first);
    expect((await server.client(first).request("GET", "/api/games")).status).toBe(200);
    expect((await server.referee.request("GET", "/api/games")).status).toBe(401);
  } finally {
    await server.dispose();
  }
});

test("anyone gets the phone's page and the health", async ({ server }) => {
  const page = await server.client().request("GET", "/");
  expect(page.status).toBe(200);
  expect(page.headers.get("Content-Type")).toContain("text/html");
  expect(await server.client().call("GET /healthz")).toEqual({ status: "ok" });
  expect(server.output).not.toContain(server.key);
});

test("a game is Heroes unless it says otherwise, and takes house rules", async ({ server }) => {
  const heroes = await Game.create(server, { rules: { seconds: { build: 7 } } });
  expect(await heroes.view()).toMatchObject({
    phase: "lobby",
    game: { ruleset: "heroes" },
    rules: { seconds: { build: 7, study: 120 } },
  });
  const quest = await Game.create(server, { ruleset: "quest" });
  expect(await quest.view()).toMatchObject({ phase: "lobby", game: { ruleset: "quest" } });

  for (const [body, cause] of [
    [{}, "name"],
    [{ name: "x", ruleset: "chess" }, "chess"],
    [{ name: "x", rules: { seconds: { biuld: 7 } } }, "seconds.biuld"],
    [{ name: "x", rules: { seconds: { build: -1 } } }, "seconds.build"],
    [{ name: "x", rules: { flee: "yes" } }, "flee"],
  ] as const) {
    expect(await server.referee.request("POST", "/api/games", body)).toMatchObject({
      status: 400,
      json: { code: "malformed", message: expect.stringContaining(cause) },
    });
  }
  expect((await server.referee.call("GET /api/games")).games).toHaveLength(2);
});

test("the referee's view is the state of a scenario", async ({ server }) => {
  const { game, ana } = await runningGame(server);
  const view = await game.view();
  const none = { raw: 0, traded: 0 };
  expect(view).toMatchObject({ phase: "running", winner: null, last_battle: null, mines: [20, 20] });
  expect(view.field).toMatchObject({ stars: 4, artifacts: 8 });
  expect(view.cities.west).toMatchObject({ owner: "good", store: none, buildings: { hall: 1, walls: 0 } });
  expect(view.heroes[ana.hero]).toMatchObject({
    ...{ side: "good", level: 1, star: false, army: [0, 0, 0, 0, 0], reserve: [0, 0, 0, 0, 0] },
    ...{ resources: none, artifacts: 0, machines: 0, magic: 0, status: "active" },
    ...{ work: null, entrenched: null, pacified: false, in_battle: false },
  });
});

test("a command gets 200 and an ack, or 409 and a refusal, with or without its type", async ({ server }) => {
  const { ana } = await runningGame(server);
  expect(await post(ana, { type: "command", id: "1", do: "take_star" })).toMatchObject({
    status: 200,
    json: { type: "ack", id: "1" },
  });
  expect((await post(ana, { id: "2", do: "take_resource", mine: 1 })).status).toBe(200);
  expect(await post(ana, { id: "3", do: "build", city: "west", building: "dwelling" })).toMatchObject({
    status: 409,
    json: { type: "refused", id: "3", code: "needs_building", message: expect.stringMatching(/\w/) },
  });
  // A refused id is not used up.
  expect((await post(ana, { id: "3", do: "build", city: "west", building: "walls" })).status).toBe(200);
});

test("the referee deals, starts, pauses, resumes, acts for a hero, voids and ends", async ({ game }) => {
  const [ana, bru] = [await game.join("Ana"), await game.join("Bru")];
  expect(await ana.send({ do: "take_star" })).toMatchObject({ code: "not_started" });
  await game.do({ do: "deal" }, { do: "start" }, { do: "pause" });
  expect(await ana.send({ do: "take_star" })).toMatchObject({ code: "paused" });
  await game.do({ do: "resume" }, { id: "for-ana", do: "take_star", as: ana.hero });
  await bru.do({ do: "take_star" });
  expect(await heroOf(game, ana)).toMatchObject({ star: true, level: 2 });

  const [slip] = await entriesWithId(game, "for-ana");
  expect(slip).toMatchObject({ by: "referee", hero: ana.hero });
  const voiding = { do: "void", entry: slip?.entry ?? 0, reason: "wrong hero" } as const;
  const preview = await game.client.call("POST /api/games/{game}/preview", {
    path: { game: game.game },
    body: voiding,
  });
  expect(preview.voided).toMatchObject([{ id: "for-ana" }]);
  expect((await heroOf(game, ana)).star).toBe(true);
  await game.do(voiding);
  expect(await heroOf(game, ana)).toMatchObject({ star: false, level: 1 });

  await game.do({ do: "end" });
  expect(await ana.view()).toMatchObject({ phase: "ended", winner: (await heroOf(game, bru)).side });
  expect(await ana.send({ do: "take_star" })).toMatchObject({ code: "ended" });
});

test("the log is a header and numbered entries, and players get it at the end", async ({ server }) => {
  const { game, ana } = await runningGame(server);
  await ana.do({ do: "take_resource", mine: 1 }, { id: "troops", do: "recruit", city: "west", tier: 1 });
  expect((await get(ana, "log")).status).toBe(403);
  await game.do({ do: "end" });

  const { text } = await get(ana, "log");
  expect(text).toBe((await get(game, "log")).text);
  expect(JSON.parse(text.slice(0, text.indexOf("\n")))).not.toHaveProperty("entry");
  const entries = await logOf(ana);
  for (const entry of entries) checkSchema("Entry", entry);
  expect(entries.map(({ entry }) => entry)).toEqual(entries.map((_, index) => index + 1));
  const dice = entries.find(({ id }) => id === "troops")?.dice ?? [];
  expect(dice.map(({ sides }) => sides)).toEqual([6, 6, 6, 6]);
  expect(dice.reduce((sum, { face }) => sum + face, 0)).toBe((await heroOf(game, ana)).army?.[0]);
});

test("a quest is played by the same routes", async ({ server }) => {
  const game = await Game.create<{ phase: string }>(server, { ruleset: "quest" });
  const [ana] = [await game.join("Ana"), await game.join("Bru")];
  const socket = await ana.connect();
  await game.do({ do: "deal" }, { do: "start" });
  await socket.sees(({ phase }) => phase === "running");
  await game.do({ do: "end" });
  for (const entry of await logOf(ana)) checkSchema("Entry", entry);
});

test("an unknown address, method or game is an error with a code", async ({ server }) => {
  for (const [method, path, status, code] of [
    ["GET", "/api/nothing", 404, "not_found"],
    ["GET", "/api/games/nothing/view", 404, "not_found"],
    ["GET", "/assets/..%2F..%2Fpackage.json", 404, "not_found"],
    ["GET", "/api/join", 405, "wrong_method"],
  ] as const) {
    expect(await server.referee.request(method, path), path).toMatchObject({ status, json: { code } });
  }
});

test("the manual names every shared route that the schemas describe", () => {
  const manual = readFileSync(join(root, "docs/protocol.md"), "utf8");
  const { $defs } = JSON.parse(readFileSync(join(root, "protocol/schemas/routes.json"), "utf8"));
  for (const family of ["PublicRoutes", "PlayerRoutes", "RefereeRoutes"]) {
    for (const route of Object.keys($defs[family].properties)) expect(manual).toContain(`\`${route}\``);
  }
});
