import { expect, test } from "../support/fixtures";
import { drain, logOf, post, runningGame } from "./park";
import { httpRequest, statusOf, Wire } from "./wire";

const command = (fields: string) => `{"type":"command","id":"1",${fields}}`;

/** Each with a word of the cause that its error must name. */
const UNREADABLE: [text: string, cause: string][] = [
  [" ", "JSON"],
  ["{", "JSON"],
  ["[]", "object"],
  ["null", "object"],
  ['{"type":"dance","id":"1","do":"leave"}', "type"],
  ['{"type":"command","do":"leave"}', "id"],
  ['{"type":"command","id":7,"do":"leave"}', "id"],
  ['{"type":"command","id":"","do":"leave"}', "id"],
  [command('"do":null'), "do"],
  [command('"do":"leave","as":[]'), "as"],
  [command('"do":"leave","expires_ms":"soon"'), "expires_ms"],
  [command('"do":"take_resource","mine":1e999'), "JSON"],
  [command('"do":"\\ud800"'), "JSON"],
  [`${command('"do":"take_star"')}\u0000 and more`, "zero byte"],
  [`${"[".repeat(30_000)}${"]".repeat(30_000)}`, "nested"],
];

/** Readable, and no command of the rules: a lax reader would take each of these mines for the first. */
const INVALID = [
  ...["4294967297", "1.9", "true", '"1"', "[1]", "null", "0", "-1"].map(
    (mine) => `"do":"take_resource","mine":${mine}`,
  ),
  '"do":"take_resource"',
  '"do":"fly"',
  '"do":"take_star","twice":true',
  '"do":"build","city":"west","building":"castle"',
  `"do":"attack","target":"${"ñ".repeat(500)}"`,
];

test("a malformed command gets an error that names the cause, and disturbs nobody", async ({ server }) => {
  const { game, ana, cai } = await runningGame(server);
  const [socket, ally] = [await ana.connect(), await cai.connect()];
  const before = await logOf(game);
  for (const [text, cause] of UNREADABLE) {
    const error = { code: "malformed", message: expect.stringContaining(cause) };
    expect(await post(ana, text), text.slice(0, 60)).toMatchObject({ status: 400, json: error });
    socket.write(text);
    expect(await socket.next("error"), text.slice(0, 60)).toMatchObject(error);
  }
  for (const fields of INVALID) {
    expect(await post(ana, command(fields)), fields).toMatchObject({
      status: 409,
      json: { code: "invalid" },
    });
  }
  await drain(ally);
  expect(ally.messages.filter(({ type }) => type === "patch")).toEqual([]);
  expect(await logOf(game)).toEqual(before);
  expect((await socket.send({ do: "take_star" })).type).toBe("ack");
});

test("a void of what cannot be voided is refused", async ({ server }) => {
  const { game } = await runningGame(server);
  const before = await logOf(game);
  const join = before.find((entry) => entry.command?.do === "join")?.entry;
  for (const entry of [0, -1, 1, 2, join, before.length + 1, 1.5, "3", null]) {
    const reply = await post(game, { id: "v", do: "void", entry, reason: "why not" });
    expect(reply, String(entry)).toMatchObject({ status: 409, json: { code: "invalid" } });
  }
  expect(await logOf(game)).toEqual(before);
});

test("bytes that are not HTTP, or not UTF-8, are turned away", async ({ server, game }) => {
  const cutName = Buffer.from(httpRequest("POST /api/join", {}, `{"code":"${game.joinCode}","name":"Mu?"}`));
  cutName[cutName.lastIndexOf("?")] = 0xc3;
  for (const bytes of [
    cutName,
    "hello\r\n\r\n",
    Buffer.from([0x16, 0x03, 0x01, 0x02, 0x00, 0x01, 0x0d, 0x0a, 0x0d, 0x0a]),
    httpRequest("GET /%zz"),
    httpRequest("POST /api/join", { "Content-Length": -1 }),
  ]) {
    expect(await statusOf(server, bytes), String(bytes)).toBe(400);
  }
  expect((await server.referee.request("GET", "/api/games/%ff%fe/view")).status).toBe(404);

  const socket = await game.connect();
  socket.raw.send(Buffer.from([0x22, 0xc3, 0x22]), { binary: true });
  expect(await socket.next("error")).toMatchObject({ code: "malformed" });
  socket.raw.send(Buffer.from([0x22, 0xc3, 0x22]), { binary: false });
  expect(await socket.closed()).toBe(1007);
  expect((await game.view()).heroes).toEqual({});
});

test("a client that hangs up before its answer harms nothing", async ({ server }) => {
  const { game, ana } = await runningGame(server);
  const headers = { Authorization: `Bearer ${ana.client.token}` };
  const request = httpRequest(`POST /api/games/${game.game}/commands`, headers, command('"do":"take_star"'));
  for (const length of [10, request.length - 5, request.length]) {
    const { socket } = await Wire.open(server);
    socket.write(request.slice(0, length), () => socket.resetAndDestroy());
  }
  await ana.do({ id: "1", do: "take_star" });
  expect((await logOf(game)).filter(({ id }) => id === "1")).toHaveLength(1);
});
