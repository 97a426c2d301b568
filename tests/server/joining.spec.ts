import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { get, heroOf, runningGame, times } from "./park";

test("names stay as typed, in views, in the log and after a restart", async ({ server, game }) => {
  const names = [
    "Íñigo",
    "D'Artagnan",
    "<b>",
    "=1+1",
    "🐉👩‍🚒",
    'a"b\\c',
    "'); DROP TABLE games;--",
    " Ana ",
    "Íñigo",
  ];
  const players = [];
  for (const name of names) players.push(await game.join(name));
  await server.restart();
  const { heroes } = await game.view();
  expect(players.map(({ hero }) => heroes[hero]?.name)).toEqual(names);
  const [header = ""] = (await get(game, "log")).text.split("\n");
  expect(players.map(({ hero }) => JSON.parse(header).players[hero].name)).toEqual(names);
});

test("a name that shows nothing, or is not text, is refused", async ({ server, game }) => {
  for (const name of ["", "   ", "a\nb", "a\u0000b", 7, null]) {
    const reply = await server.client().request("POST", "/api/join", { code: game.joinCode, name });
    expect(reply, JSON.stringify(name)).toMatchObject({ status: 400, json: { code: "malformed" } });
  }
  expect((await game.view()).heroes).toEqual({});
});

test("a code has no look-alikes, and its case and spaces do not matter", async ({ server }) => {
  const games = await Promise.all(times(20, () => Game.create(server)));
  for (const { game, joinCode } of games) {
    expect(joinCode).not.toMatch(/[0O1IL5S8B2Z]/i);
    const code = ` ${joinCode.slice(0, 2)} -${joinCode.slice(2)} `.toLowerCase();
    expect(await server.client().call("POST /api/lobby", { body: { code } })).toMatchObject({ game });
  }
});

test("twenty reloads leave one hero", async ({ server, game }) => {
  const join = (body: object, headers = {}) =>
    server.client().request("POST", "/api/join", { code: game.joinCode, name: "Ana", ...body }, headers);
  const replies = await Promise.all(times(20, () => join({ id: "the-same-tap-each-time" })));
  const cookie = replies[0]?.headers.get("Set-Cookie") ?? "";
  expect(cookie).toMatch(/^heraldo_hero=\w+;.*HttpOnly; SameSite=Lax; Max-Age=\d+/);
  replies.push(...(await Promise.all(times(20, () => join({}, { Cookie: cookie.split(";")[0] })))));
  expect(replies.map(({ status }) => status)).toEqual(times(40, () => 200));
  expect(Object.keys((await game.view()).heroes)).toHaveLength(1);
});

test("opening an address changes nothing, and a recovery code gets a hero back", async ({ server, game }) => {
  const ana = await game.join("Ana");
  const { recovery_code: code } = await ana.client.call("GET /api/me");
  const before = await game.entries();
  for (const path of [`/j/${game.joinCode}`, `/r/${code}`]) {
    const { status, headers } = await server.client().request("GET", path);
    expect([status, headers.get("Set-Cookie")]).toEqual([200, null]);
  }
  expect(await game.entries()).toEqual(before);

  const { token } = await server.client().call("POST /api/recover", { body: { code } });
  for (const phone of [server.client(token), ana.client]) {
    expect(await phone.call("GET /api/me")).toMatchObject({ game: game.game, hero: ana.hero });
  }
});

test("a latecomer plays at once, until the game has ended", async ({ server }) => {
  const { game } = await runningGame(server);
  const [eva, fer] = [await game.join("Eva"), await game.join("Fer")];
  await eva.do({ do: "take_star" });
  expect((await heroOf(game, eva)).side).not.toBe((await heroOf(game, fer)).side);
  await game.do({ do: "end" });
  const late = await server.client().request("POST", "/api/join", { code: game.joinCode, name: "Gil" });
  expect(late).toMatchObject({ status: 409, json: { code: "ended" } });
});

test("starting afresh keeps the code and the logins, but not those of a hero who was removed", async ({
  server,
}) => {
  const { game, ana, dio } = await runningGame(server);
  const { recovery_code: code } = await dio.client.call("GET /api/me");
  await game.do({ do: "remove", hero: dio.hero, reason: "went home" });
  const socket = await ana.connect();
  const fresh = await game.client.call("POST /api/games/{game}/afresh", { path: { game: game.game } });
  expect(fresh.join_code).toBe(game.joinCode);
  expect(await socket.closed()).toBe(4410);
  expect(await ana.client.call("GET /api/me")).toMatchObject({ game: fresh.game, hero: ana.hero });
  expect((await dio.client.request("GET", "/api/me")).status).toBe(401);
  expect((await server.client().request("POST", "/api/recover", { code })).status).toBe(404);
});

test("200 phones behind one address join at once, and the next is told that it is full", async ({
  server,
  game,
}) => {
  const players = await Promise.all(times(200, (index) => game.join(`Player ${index}`)));
  expect(Object.keys((await game.view()).heroes).sort()).toEqual(players.map(({ hero }) => hero).sort());
  const extra = await server.client().request("POST", "/api/join", { code: game.joinCode, name: "Late" });
  expect(extra).toMatchObject({ status: 409, json: { code: "full" } });
});

test("wrong codes are slowed, and a right one from the same address still gets in", async ({
  server,
  game,
}) => {
  const guess = async () =>
    (await server.client().request("POST", "/api/join", { code: "00000", name: "x" })).status;
  const ana = await game.join("Ana");
  expect(await guess()).toBe(404);
  let status = 404;
  for (let tries = 0; tries < 200 && status === 404; tries++) status = await guess();
  expect(status).toBe(429);
  expect((await ana.view()).phase).toBe("lobby");
  await game.join("Bru");
});

test("a player who guesses at props' codes is slowed, alone", async ({ server }) => {
  const { game, ana, bru } = await runningGame(server);
  const path = `/api/games/${game.game}/scan`;
  const guesses = await Promise.all(times(30, () => ana.client.request("POST", path, { code: "000000" })));
  expect(new Set(guesses.map(({ status }) => status))).toEqual(new Set([404, 429]));
  expect((await bru.client.request("POST", path, { code: "000000" })).status).toBe(404);
});

test("a hero that is lent to a teammate cannot be claimed with the join code", async ({ server }) => {
  const { game, ana } = await runningGame(server);
  await game.do({ do: "add_hero", name: "Eva", side: "good" });
  const code = game.joinCode;
  const lobby = async () => (await server.client().call("POST /api/lobby", { body: { code } })).unclaimed;
  const hero = (await lobby())[0]?.hero ?? "";
  await game.do({ do: "lend", hero, to: ana.hero });
  expect(await lobby()).toEqual([]);
  const reply = await server.client().request("POST", "/api/join", { code, claim: hero });
  expect(reply).toMatchObject({ status: 409, json: { code: "claimed" } });
});

test("starting afresh twice gives one new game", async ({ server }) => {
  const { game } = await runningGame(server);
  const afresh = () => server.referee.call("POST /api/games/{game}/afresh", { path: { game: game.game } });
  const first = await afresh();
  expect(first.join_code).toBe(game.joinCode);
  expect(await afresh()).toEqual(first);
});

test("renaming a hero after the end leaves the last link as the phones showed it", async ({ server }) => {
  const { game, ana } = await runningGame(server);
  await game.do({ do: "end" });
  const link = (await ana.view()).game.last_link;
  await game.do({ do: "rename", hero: ana.hero, name: "Anabel", reason: "a slip" });
  expect(link).toHaveLength(64);
  expect(await ana.view()).toMatchObject({
    game: { last_link: link },
    heroes: { [ana.hero]: { name: "Anabel" } },
  });
});
