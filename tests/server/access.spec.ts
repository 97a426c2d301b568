import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { Actor, Game } from "../support/game";
import { HOST } from "../support/server";
import { Socket } from "../support/socket";
import { closeCodeAfter, get, heroOf, logOf, post, runningGame, socketUrl } from "./park";
import { httpRequest, statusOf } from "./wire";

test("no credential is 401, a wrong one too, and a player's is 403 where it is not enough", async ({
  server,
  game,
}) => {
  const ana = await game.join("Ana");
  const at = `/api/games/${game.game}`;
  const forMembers = [
    `POST ${at}/commands`,
    `GET ${at}/view`,
    `POST ${at}/scan`,
    `POST ${at}/screen`,
    "GET /api/me",
  ];
  const forReferees = [
    ...["POST /api/games", "GET /api/games", "GET /api/server", "PUT /api/server", "GET /api/rulesets"],
    ...["GET /api/assistants", "POST /api/assistants", "DELETE /api/assistants/x", `DELETE ${at}`],
    ...[`GET ${at}/log`, `GET ${at}/desk`, `GET ${at}/entries`, `GET ${at}/rules`],
    ...[
      `GET ${at}/progress`,
      `POST ${at}/preview`,
      `POST ${at}/codes`,
      `POST ${at}/afresh`,
      "POST /api/text",
    ],
  ];
  const statusFor = async (token: string | undefined, route: string) => {
    const [method = "", path = ""] = route.split(" ");
    return (await server.client(token).request(method, path, method === "GET" ? undefined : {})).status;
  };
  for (const route of [...forMembers, ...forReferees]) {
    for (const token of [undefined, "wrong", server.key.slice(0, -1)]) {
      expect(await statusFor(token, route), route).toBe(401);
    }
  }
  for (const route of forReferees) expect(await statusFor(ana.client.token, route), route).toBe(403);
});

test("a socket with no right to the game is closed with a code, and is told nothing", async ({
  server,
  game,
}) => {
  const stranger = await (await Game.create(server)).join("Eva");
  const url = socketUrl(game);
  expect(await closeCodeAfter(url, { type: "hello" })).toBe(4401);
  expect(await closeCodeAfter(url, { type: "hello", token: "wrong" })).toBe(4401);
  expect(await closeCodeAfter(url, { type: "command", id: "1", do: "end" })).toBe(4401);
  expect(await closeCodeAfter(`${url}?watch=wrong`, { type: "hello" })).toBe(4401);
  expect(await closeCodeAfter(url.replace(game.game, "nothing"), { type: "hello", token: server.key })).toBe(
    4404,
  );
  const socket = await Socket.open(url);
  socket.write({ type: "hello", token: stranger.client.token });
  expect([await socket.closed(), socket.frames]).toEqual([4403, []]);
});

test("a player cannot act as another, as the referee, or in another game", async ({ server }) => {
  const { game, ana, cai } = await runningGame(server);
  const other = await runningGame(server);
  const before = await logOf(game);
  const socket = await ana.connect();
  // A second hello does not change who is speaking.
  socket.write({ type: "hello", token: server.key });
  const reason = "mine";
  for (const command of [
    { do: "take_star", as: cai.hero },
    { do: "take_star", as: "referee" },
    ...(["deal", "start", "pause", "resume", "end", "stop_all"] as const).map((verb) => ({ do: verb })),
    { do: "void", entry: before.length, reason },
    { do: "rewind", time_ms: 0, reason },
    { do: "correct_hero", hero: ana.hero, level: 20, reason },
    { do: "lend", hero: cai.hero, to: ana.hero },
    { do: "add_hero", name: "Twin" },
    { do: "announce", text: "We won" },
  ] as const) {
    expect(await ana.send(command), command.do).toMatchObject({ code: "forbidden" });
    expect(await socket.send(command), command.do).toMatchObject({ code: "forbidden" });
  }
  for (const extra of [{ hero: cai.hero }, { by: "referee" }, { do: "join" }, { do: "create" }]) {
    expect((await post(ana, { id: "x", do: "take_star", ...extra })).status).toBe(409);
  }
  expect((await get(ana, `view?as=${cai.hero}`)).status).toBe(403);
  expect(await logOf(game)).toEqual(before);

  const trespasser = new Actor(ana.client, other.game.game);
  expect((await post(trespasser, { id: "x", do: "take_star" })).status).toBe(403);
  await other.game.do({ do: "end" });
  for (const route of ["view", "log"]) expect((await get(trespasser, route)).status).toBe(403);
});

test("a lent hero and an assistant's key work until they are taken back", async ({ server }) => {
  const { game, ana, cai } = await runningGame(server);
  await game.do({ do: "lend", hero: cai.hero, to: ana.hero });
  const borrowed = await ana.connect(`?as=${cai.hero}`);
  await ana.do({ do: "take_star", as: cai.hero });
  expect((await heroOf(game, cai)).star).toBe(true);
  await game.do({ do: "lend", hero: cai.hero, to: null });
  expect(await borrowed.closed()).toBe(4403);

  const { id, key } = await server.referee.call("POST /api/assistants", { body: { name: "Eva" } });
  const assistant = new Actor(server.client(key), game.game);
  const socket = await assistant.connect();
  await assistant.do({ do: "pause" });
  expect((await logOf(game)).pop()).toMatchObject({ by: id });
  expect((await assistant.client.request("DELETE", `/api/games/${game.game}`)).status).toBe(403);
  await server.referee.call("DELETE /api/assistants/{id}", { path: { id } });
  expect(await socket.closed()).toBe(4401);
  await server.restart();
  expect((await get(assistant, "view")).status).toBe(401);
});

test("another site's page cannot use a browser's cookie", async ({ server }) => {
  const { game, ana } = await runningGame(server);
  const Cookie = `heraldo_hero=${ana.client.token}`;
  const command = (headers: Record<string, string>) =>
    httpRequest(
      `POST /api/games/${game.game}/commands`,
      { Cookie, ...headers },
      '{"id":"1","do":"take_star"}',
    );
  for (const Origin of ["http://elsewhere.example", "null", "http://127.0.0.1:1", `http://${HOST}.example`]) {
    expect(await statusOf(server, command({ Origin })), Origin).toBe(403);
    await expect(Socket.open(socketUrl(ana), { headers: { Cookie, Origin } })).rejects.toThrow("403");
  }
  // A name that someone has pointed at this server's address.
  const rebound = { Host: "elsewhere.example", Origin: "http://elsewhere.example" };
  expect(await statusOf(server, command(rebound))).toBe(403);
  expect((await heroOf(game, ana)).star).toBe(false);

  expect(await statusOf(server, command({ Host: `${HOST}:${server.port}`, Origin: server.site }))).toBe(200);
});

test("pages come with a strict content security policy", async ({ server }) => {
  for (const path of ["/", "/referee", "/screen"]) {
    const { headers } = await server.client().request("GET", path);
    const policy = headers.get("Content-Security-Policy");
    for (const rule of [
      "default-src 'self'",
      "frame-ancestors 'none'",
      "object-src 'none'",
      "base-uri 'none'",
    ]) {
      expect(policy).toContain(rule);
    }
    // A page cannot know a spare's address when it loads, so it may ask any address this one question.
    expect(policy?.replace(" http://*:*/api/serves/;", ";")).not.toMatch(/unsafe|\*/);
    expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
  }
});

test("tokens and keys are not in the data folder, nor in what the server prints", async ({
  server,
  game,
}) => {
  const ana = await game.join("Ana of the findable name");
  const assistant = await server.referee.call("POST /api/assistants", { body: { name: "Eva" } });
  await server.kill();
  const files = readdirSync(server.data, { withFileTypes: true }).filter((file) => file.isFile());
  const stored = files.map(({ name }) => readFileSync(join(server.data, name), "latin1")).join();
  expect(stored.includes("Ana of the findable name")).toBe(true);
  for (const secret of [ana.client.token ?? "", assistant.key, server.key]) {
    expect((stored + server.output).includes(secret)).toBe(false);
  }
});
