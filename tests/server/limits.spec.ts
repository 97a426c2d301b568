import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "../support/fixtures";
import { Game } from "../support/game";
import { Socket } from "../support/socket";
import { cpuTicks, limitDescriptors, openDescriptors, test } from "./machine";
import { post, runningGame, socketUrl, times } from "./park";
import { httpRequest, statusOf, Wire } from "./wire";

const KIB = 1024;
const HEALTH = httpRequest("GET /healthz");

test("a message may have 64 KiB and nest 16 deep, and a new game 256 KiB", async ({ server }) => {
  const { ana } = await runningGame(server);
  const sized = (bytes: number) => '{"type":"command","id":"1","do":"take_star"}'.padEnd(bytes);
  expect((await post(ana, sized(64 * KIB))).status).toBe(200);
  expect(await post(ana, sized(64 * KIB + 1))).toMatchObject({ status: 413, json: { code: "too_large" } });
  const socket = await ana.connect();
  socket.write(sized(64 * KIB));
  await socket.next("ack");
  socket.write(sized(64 * KIB + 1));
  expect(await socket.closed()).toBe(1009);

  const nested = (depth: number) =>
    `{"id":"2","do":"leave","x":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  expect((await post(ana, nested(16))).status).toBe(409);
  expect((await post(ana, nested(17))).status).toBe(400);

  const newGame = (bytes: number) =>
    server.referee.request("POST", "/api/games", '{"name":"x"}'.padEnd(bytes));
  expect((await newGame(256 * KIB)).status).toBe(200);
  expect((await newGame(256 * KIB + 1)).status).toBe(413);
});

test("too large a request is refused without waiting for the rest of it", async ({ server }) => {
  const Authorization = `Bearer ${server.key}`;
  const limits = {
    "POST /api/join": 64 * KIB,
    "POST /api/games": 256 * KIB,
    "POST /api/games/any/preview": 256 * KIB,
    "POST /api/roster": KIB * KIB,
    "POST /api/restore/upload": 100 * KIB * KIB,
    "POST /api/import": 16 * KIB ** 3,
  };
  for (const [route, limit] of Object.entries(limits)) {
    const announce = (bytes: number) =>
      statusOf(
        server,
        httpRequest(route, { Authorization, "Content-Length": bytes, Expect: "100-continue" }),
      );
    expect([await announce(limit), await announce(limit + 1)], route).toEqual([100, 413]);
  }
  // A stranger does not get the room that a referee's upload has.
  expect(await statusOf(server, httpRequest("POST /api/roster", { "Content-Length": 65 * KIB }))).toBe(413);
  const endless = "POST /api/join HTTP/1.1\r\nHost: 127.0.0.1\r\nTransfer-Encoding: chunked\r\n\r\n";
  expect(await statusOf(server, endless + `1000\r\n${" ".repeat(4 * KIB)}\r\n`.repeat(17))).toBe(413);
  expect(await statusOf(server, httpRequest("GET /", { Cookie: "x".repeat(17 * KIB) }))).toBe(431);
});

test("ids and names may have 64 characters, and texts 300", async ({ server }) => {
  const { game, ana } = await runningGame(server);
  const dragons = (count: number) => "🐉".repeat(count);
  await ana.do({ id: dragons(64), do: "take_star" });
  expect((await post(ana, { id: dragons(65), do: "take_artifact" })).status).toBe(400);
  await game.join(dragons(64));
  await expect(game.join(dragons(65))).rejects.toThrow(/400.*64 characters/);
  await game.do({ do: "announce", text: dragons(300) });
  expect(await game.send({ do: "announce", text: dragons(301) })).toMatchObject({ code: "invalid" });
});

test("a server holds 1,000 unfinished games and 100 assistants", async ({ server }) => {
  const game = await Game.create(server);
  const wire = await Wire.open(server);
  const ask = (route: string, count: number) =>
    wire.ask(
      httpRequest(route, { Authorization: `Bearer ${server.key}` }, '{"name":"x"}').repeat(count),
      count,
    );
  expect(await ask("POST /api/games", 1000)).toEqual([...times(999, () => 200), 429]);
  await server.referee.call("DELETE /api/games/{game}", { path: { game: game.game } });
  expect(await ask("POST /api/games", 1)).toEqual([200]);
  expect(await ask("POST /api/assistants", 101)).toEqual([...times(100, () => 200), 429]);
});

test("a game has 400 seats, counting those who were removed", async ({ server, game }) => {
  const wire = await Wire.open(server);
  const headers = { Authorization: `Bearer ${server.key}` };
  const request = (command: object) =>
    httpRequest(
      `POST /api/games/${game.game}/commands`,
      headers,
      JSON.stringify({ id: randomUUID(), ...command }),
    );
  const sendAll = async (commands: object[]) =>
    new Set(await wire.ask(commands.map(request).join(""), commands.length));
  const add = { do: "add_hero", name: "Extra" } as const;
  const remove = (hero: string) => ({ do: "remove", hero, reason: "went home" });

  expect(await sendAll(times(200, () => add))).toEqual(new Set([200]));
  const heroes = Object.keys((await game.desk()).seats);
  expect(await sendAll(heroes.flatMap((hero) => [remove(hero), add]))).toEqual(new Set([200]));
  const newest = Object.keys((await game.desk()).seats).find((hero) => !heroes.includes(hero)) ?? "";
  expect(await sendAll([remove(newest)])).toEqual(new Set([200]));
  expect(await game.send(add)).toMatchObject({ code: "full" });
});

test("a player can send bursts of 50 and 10 a second, and a flood is slowed, alone", async ({ server }) => {
  const { game, ana, bru } = await runningGame(server);
  const socket = await ana.connect();
  const entrench = (index: number) =>
    socket.send(index % 2 ? { do: "leave" } : { do: "entrench", city: "west" });
  const answers = await Promise.all(times(50, entrench));
  answers.push(...(await Promise.all(times(10, (index) => sleep(100 * index).then(() => entrench(index))))));
  expect(answers.map(({ type }) => type)).toEqual(times(60, () => "ack"));

  const flood = httpRequest(
    `POST /api/games/${game.game}/commands`,
    { Authorization: `Bearer ${ana.client.token}` },
    '{"id":"flood","do":"abandon"}',
  );
  const wire = await Wire.open(server);
  expect(new Set(await wire.ask(flood.repeat(600), 600))).toEqual(new Set([409, 429]));
  expect(wire.heard).toContain("Retry-After");
  for (let sent = 0; sent < 600; sent++) socket.write({ type: "command", id: "flood", do: "abandon" });
  expect(await socket.next("error")).toMatchObject({ code: "too_many", id: "flood" });
  await bru.do({ do: "take_star" });
  await expect.poll(async () => (await post(ana, { id: "calm", do: "take_star" })).status).toBe(200);
});

test("a socket that sends megabytes is read more slowly, and loses nothing", async ({ server }) => {
  const { ana, bru } = await runningGame(server);
  const [flooder, other] = [await ana.connect(), await bru.connect()];
  const heard = () => flooder.messages.filter(({ type }) => type === "pong");
  // 5,000 KiB are read at once, and the last 1,400 at 500 a second.
  for (let sent = 0; sent < 100; sent++)
    flooder.write(JSON.stringify({ type: "ping", sent }).padEnd(63 * KIB));
  expect((await other.send({ do: "take_star" })).type).toBe("ack");
  await expect.poll(() => heard().length).toBe(100);
  const answeredAt = heard().map((pong) => ("time_ms" in pong ? pong.time_ms : 0));
  expect(Math.max(...answeredAt) - Math.min(...answeredAt)).toBeGreaterThan(2000);
});

test("a client that never reads is dropped, and the others play on", async ({ server }) => {
  const { game, ana, bru } = await runningGame(server);
  const [deaf, other] = [await ana.connect(), await bru.connect()];
  deaf.raw.pause();
  // Each of these sends Ana 12 KB. The kernel's buffers fill first, then the server's 2 MiB.
  const announce = () => game.do({ do: "announce", hero: ana.hero, text: "🐉".repeat(300) });
  for (let sent = 0; (await game.desk()).seats[ana.hero]?.online; sent += 50) {
    expect(sent).toBeLessThan(5000);
    for (let each = 0; each < 50; each++) await announce();
    expect((await other.send({ do: "report_safe" })).type).toBe("ack");
  }
  expect((await ana.connect()).view.me?.messages).toHaveLength(10);
});

test("clients that dribble or say nothing hold nobody up, and are hung up on", async ({ startShifted }) => {
  const { server, shift } = await startShifted("all");
  const { ana } = await runningGame(server);
  const beginnings = ["", "GET / HT", httpRequest("POST /api/join", { "Content-Length": 999 })];
  const wires = await Promise.all(times(90, () => Wire.open(server)));
  for (const [index, { socket }] of wires.entries()) socket.write(beginnings[index % 3] ?? "");
  const noHello = await Socket.open(socketUrl(ana));
  const noPong = await Socket.open(socketUrl(ana), { autoPong: false });
  await noPong.hello(ana.client.token);
  await ana.do({ do: "take_star" });
  expect(wires.filter(({ socket }) => socket.destroyed)).toEqual([]);

  // A byte a minute, by the server's clocks.
  for (let minutes = 1; minutes <= 3; minutes++) {
    shift(60 * minutes);
    for (const { socket } of wires) socket.write("T");
    await sleep(400);
  }
  await Promise.all(wires.map(({ closed }) => closed));
  expect(await noHello.closed()).toBe(4401);
  await noPong.closed();
});

test("uploads that never finish may hold 128 MiB between them, and then the oldest goes", async ({
  server,
}) => {
  const headers = {
    Authorization: `Bearer ${server.key}`,
    "Content-Length": KIB * KIB,
    Expect: "100-continue",
  };
  const beginUpload = async () => {
    const wire = await Wire.open(server);
    expect(await wire.ask(httpRequest("POST /api/roster", headers))).toEqual([100]);
    return wire;
  };
  const oldest = await beginUpload();
  await Promise.all(times(127, beginUpload));
  expect(oldest.socket.destroyed).toBe(false);
  await beginUpload();
  await expect.poll(() => oldest.socket.destroyed).toBe(true);
});

test("out of descriptors, play goes on and newcomers get in once there is room", async ({ server }) => {
  const { ana } = await runningGame(server);
  const socket = await ana.connect();
  const most = openDescriptors(server) + 10;
  limitDescriptors(server, most);
  const crowd = await Promise.all(times(40, () => Wire.open(server)));
  await expect.poll(() => openDescriptors(server)).toBe(most);

  const ticks = cpuTicks(server);
  await sleep(500);
  expect(cpuTicks(server) - ticks, "it does not spin").toBeLessThan(10);
  expect((await socket.send({ do: "take_star" })).type).toBe("ack");
  const waiting = crowd.pop()?.ask(HEALTH);
  for (const wire of crowd) wire.socket.destroy();
  expect(await waiting).toEqual([200]);
});

test("past 12,000 connections, an idle one makes way for a newcomer", async ({ server }) => {
  const atRest = openDescriptors(server);
  const crowd: Wire[] = [];
  try {
    while (crowd.length < 12_000) crowd.push(...(await Promise.all(times(500, () => Wire.open(server)))));
    await expect.poll(() => openDescriptors(server)).toBe(atRest + 12_000);
    await expect.poll(() => statusOf(server, HEALTH)).toBe(200);
    await Promise.race(crowd.slice(0, 500).map(({ closed }) => closed));
    expect(openDescriptors(server)).toBeLessThanOrEqual(atRest + 12_000);
  } finally {
    for (const wire of crowd) wire.socket.resetAndDestroy();
  }
});
