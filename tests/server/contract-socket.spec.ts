import { expect, test } from "../support/fixtures";
import { Socket } from "../support/socket";
import { arm, drain, entriesWithId, heroOf, logOf, runningGame, socketUrl, times } from "./park";

test("hello brings a whole view, then its changes and a heartbeat", async ({ server }) => {
  const { game, ana, cai } = await runningGame(server);
  const socket = await ana.connect();
  expect(socket.messages[0]?.type).toBe("view");
  expect(socket.raw.extensions).toBe("");

  expect(await socket.send({ id: "k3J9", do: "take_star" })).toEqual({ type: "ack", id: "k3J9" });
  expect(await socket.send({ id: "next", do: "take_star" })).toMatchObject({ id: "next", code: "full" });
  await cai.do({ do: "take_artifact" });
  await game.do({ do: "pause" });
  await socket.sees(({ phase }) => phase === "paused");
  expect(socket.view).toEqual(await ana.view());
  expect(socket.messages.filter(({ type }) => type === "view")).toHaveLength(1);
  await socket.next("heartbeat", 0);
});

test("a header or a cookie does without hello", async ({ server }) => {
  const { ana } = await runningGame(server);
  const { token } = ana.client;
  const credentials = { Authorization: `Bearer ${token}`, Cookie: `a=b; heraldo_hero=${token}` };
  for (const [name, value] of Object.entries(credentials)) {
    const socket = await Socket.open(socketUrl(ana), { headers: { [name]: value } });
    await socket.next("view", 0);
    expect(socket.view.me?.hero).toBe(ana.hero);
  }
});

test("a hello's token counts before a cookie, and cannot change hands later", async ({ server }) => {
  const { ana, cai } = await runningGame(server);
  const socket = await Socket.open(socketUrl(ana), {
    headers: { Cookie: `heraldo_hero=${cai.client.token}` },
  });
  await socket.hello(ana.client.token);
  expect(socket.view.me?.hero).toBe(ana.hero);
  socket.write({ type: "hello", token: cai.client.token });
  expect(await socket.next("error", 0)).toMatchObject({ message: expect.stringContaining("someone else's") });
  expect(socket.view.me?.hero).toBe(ana.hero);
});

test("a hello sets the depth of patches, also on a socket that was admitted before it", async ({
  server,
}) => {
  const { game, ana } = await runningGame(server);
  const { token } = ana.client;
  const byHello = await Socket.open(socketUrl(ana));
  byHello.write({ type: "hello", token, patch_depth: 8 });
  const byHeader = await Socket.open(socketUrl(ana), { headers: { Authorization: `Bearer ${token}` } });
  const byCookie = await Socket.open(socketUrl(ana), { headers: { Cookie: `heraldo_hero=${token}` } });
  const sockets = [byHello, byHeader, byCookie, await ana.connect()];
  await Promise.all(sockets.map((socket) => socket.next("view", 0)));
  byHeader.write({ type: "hello", patch_depth: 3 });
  byCookie.write({ type: "hello", patch_depth: 4 });
  for (const patch_depth of [1, 9, 2.5, "8"]) {
    byHeader.write({ type: "hello", patch_depth });
    const { message } = await byHeader.next("error");
    expect(message).toContain("patch_depth must be a whole number from 2 to 8");
  }
  await Promise.all(sockets.map(drain));

  await ana.do({ do: "take_resource", mine: 1 });
  await game.do({ do: "pause" });
  const longestPaths = sockets.map(async (socket) => {
    await socket.sees(({ phase }) => phase === "paused");
    expect(socket.view).toEqual(await ana.view());
    expect(socket.messages.filter(({ type }) => type === "view")).toHaveLength(1);
    const changes = socket.messages.flatMap((message) => (message.type === "patch" ? message.changes : []));
    return Math.max(...changes.map(({ path }) => path.length));
  });
  expect(await Promise.all(longestPaths)).toEqual([4, 3, 4, 2]);
});

test("a repeated id has no second effect, over either transport and after a restart", async ({ server }) => {
  const { game, ana, cai } = await runningGame(server);
  const command = { id: "same", do: "take_artifact" } as const;
  const ack = { type: "ack", id: "same" };
  const socket = await ana.connect();
  expect(await Promise.all([socket.send(command), ana.send(command), ana.send(command)])).toEqual([
    ack,
    ack,
    ack,
  ]);
  expect(await ana.send({ id: "same", do: "take_star" })).toEqual(ack);
  await game.do({ id: "word", do: "announce", text: "Lunch" });

  await server.restart();
  expect(await ana.send(command)).toEqual(ack);
  expect(await (await ana.connect()).send(command)).toEqual(ack);
  await game.do({ id: "word", do: "announce", text: "Lunch" }, { do: "resume" });
  expect(await heroOf(game, ana)).toMatchObject({ artifacts: 1, star: false });
  expect((await ana.view()).announcements).toHaveLength(1);
  expect(await entriesWithId(game, "same")).toHaveLength(1);

  // An id is its sender's own.
  await cai.do(command);
  expect((await heroOf(game, cai)).artifacts).toBe(1);
});

test("a voided command that is sent again stays voided", async ({ server }) => {
  const { game, ana } = await runningGame(server);
  await ana.do({ id: "star", do: "take_star" });
  const [taken] = await entriesWithId(game, "star");
  await game.do({ do: "void", entry: taken?.entry ?? 0, reason: "not found yet" });
  await server.restart();
  await game.do({ do: "resume" });
  await ana.do({ id: "star", do: "take_star" });
  expect((await heroOf(game, ana)).star).toBe(false);
});

test("a bare choose answers the open question, and a late one does not count for the next", async ({
  server,
}) => {
  const { game, ana, bru } = await runningGame(server, { table_dice: true });
  await arm(game, ana, [3, 0, 0, 0, 0]);
  await arm(game, bru, [3, 0, 0, 0, 0]);
  expect(await ana.send({ do: "choose", roll: 7 })).toMatchObject({ code: "missing" });
  await ana.do({ do: "attack", target: bru.hero });
  const question = (await ana.view()).battle?.question?.id;
  await ana.do({ do: "choose", roll: 7, question });
  await bru.do({ do: "choose", roll: 7 });

  // A tie: Ana is asked again.
  expect((await ana.send({ do: "choose", roll: 7, question })).type).toBe("refused");
  expect(await ana.send({ do: "choose", roll: 7, expires_ms: 0 })).toMatchObject({ code: "expired" });
  // That one only asked whether its id had landed.
  expect((await game.desk()).refusals.map(({ code }) => code)).not.toContain("expired");
  await ana.do({ do: "choose", roll: 20 });
  await bru.do({ do: "choose", roll: 1 });
  expect((await game.view()).last_battle).toMatchObject({ winner: ana.hero, total: [21, 2] });
});

test("a timer fires by itself, dated at its deadline, in each of several games", async ({ server }) => {
  const rules = { seconds: { build: 0.3 } };
  const parks = await Promise.all(times(3, () => runningGame(server, rules)));
  const buildWalls = async ({ game, ana, cai }: (typeof parks)[number]) => {
    const socket = await cai.connect();
    await ana.do({ do: "take_resource", mine: 1 }, { do: "build", city: "west", building: "walls" });
    await socket.sees(({ cities }) => cities.west.buildings?.walls === 1);
    const [began, finished] = (await logOf(game)).slice(-2);
    expect(finished).toMatchObject({ kind: "timer", time_ms: (began?.time_ms ?? 0) + 300 });
  };
  await Promise.all(parks.map(buildWalls));
});

test("of two heroes after the last resource, one gets it and one is told why not", async ({ server }) => {
  const { game, ana, bru } = await runningGame(server, { props: { mine_stock: 1 } });
  const sockets = await Promise.all([ana.connect(), bru.connect()]);
  const answers = await Promise.all(sockets.map((socket) => socket.send({ do: "take_resource", mine: 1 })));
  expect(answers.map((answer) => ("code" in answer ? answer.code : "ack")).sort()).toEqual([
    "ack",
    "exhausted",
  ]);
  expect((await game.view()).mines).toEqual([0, 1]);
});

test("512 sockets from one address all follow the game", async ({ server }) => {
  const { game, ana } = await runningGame(server);
  const sockets = await Promise.all(times(512, () => ana.connect()));
  await game.do({ do: "announce", text: "Lunch" });
  await Promise.all(sockets.map((socket) => socket.sees((view) => view.announcements.length === 1)));
});

test("the desk shows when a phone has gone", async ({ server }) => {
  const { game, ana } = await runningGame(server);
  const seat = async () => (await game.desk()).seats[ana.hero];
  const socket = await ana.connect();
  await drain(socket);
  expect(await seat()).toMatchObject({ online: true, last_contact: expect.any(Number) });
  socket.close();
  await expect.poll(seat).toMatchObject({ online: false });
  expect((await heroOf(game, ana)).status).toBe("active");
});
