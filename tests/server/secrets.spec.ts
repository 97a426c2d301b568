import { expect, test } from "../support/fixtures";
import { Actor, type Game, type Player } from "../support/game";
import type { Socket } from "../support/socket";
import { arm, drain, get, post, runningGame } from "./park";

const reason = "set-up";

/** The clock is the one thing that may differ. */
function timeless(text: string): string {
  return text.replace(/"time_ms":\d+/g, "");
}

async function framesDuring(socket: Socket, act: () => Promise<unknown>): Promise<string[]> {
  await drain(socket);
  const from = socket.frames.length;
  await act();
  await drain(socket);
  const isNews = (frame: string) => !["heartbeat", "pong"].includes(JSON.parse(frame).type);
  return socket.frames.slice(from).filter(isNews).map(timeless);
}

/** Every act of Heroes that the other side may not see, with the timers that follow. */
async function plot(game: Game, bru: Player, dio: Player): Promise<void> {
  const city = "east";
  const buildings = { hall: 2, guild: 1, market: 1, smithy: 1 };
  await game.do({ do: "correct_city", city, buildings, store: { raw: 9 }, reason });
  await bru.do(
    ...([{ do: "take_star" }, { do: "take_artifact" }, { do: "take_resource", mine: 1 }] as const),
    { do: "deposit", city },
    { do: "withdraw", city },
    { do: "recruit", city, tier: 1 },
    { do: "move", tier: 1, to: "reserve" },
    { do: "give", target: dio.hero, what: "artifact" },
    { do: "buy_machine", city },
    { do: "study", city },
    { do: "abandon" },
    { do: "entrench", city },
    { do: "build", city, building: "walls" },
    { do: "call", kind: "help" },
  );
  await dio.do({ do: "trade", city });
  await game.do(
    { do: "correct_hero", hero: dio.hero, level: 10, reason },
    { do: "announce", side: "evil", text: "Psst" },
  );
  await dio.do({ do: "pick_skill", skill: "theft" });
  expect((await dio.send({ do: "take_star" })).type).toBe("refused");
  for (const { id } of (await game.view()).timers ?? []) {
    await game.do({ do: "set_timer", timer: id, seconds: 0, reason });
  }
  const star = (await game.entries()).find(({ command }) => command?.do === "take_star");
  await game.do({ do: "void", entry: star?.entry ?? 0, reason });
}

test("an enemy's secret acts change no byte that a player or a screen gets", async ({ server }) => {
  const { game, ana, bru, dio } = await runningGame(server);
  const screen = new Actor(server.client(), game.game);
  const watch = `?watch=${(await game.desk()).watch_key}`;
  const [socket, screensSocket] = [await ana.connect(), await screen.connect(watch)];

  // A counter would show in the messages of a later, public act.
  const everythingSeen = async () => ({
    view: timeless((await get(ana, "view")).text),
    screen: timeless((await get(screen, `view${watch}`)).text),
    firstFrame: timeless((await ana.connect()).frames[0] ?? ""),
    me: (await ana.client.request("GET", "/api/me")).text,
    refusal: (await post(ana, { id: "probe", do: "siege", city: "east" })).text,
    pause: await framesDuring(socket, () => game.do({ do: "pause" }, { do: "resume" })),
  });
  const before = await everythingSeen();
  expect(before.pause).toHaveLength(2);

  const onScreen = await framesDuring(screensSocket, async () => {
    expect(await framesDuring(socket, () => plot(game, bru, dio))).toEqual([]);
  });
  expect(onScreen).toEqual([]);
  expect((await game.view()).cities.east).toMatchObject({ buildings: { walls: 1 }, store: { traded: 2 } });
  expect(await everythingSeen()).toEqual(before);
});

test("a battle's account goes to its two heroes, and a walk home to nobody else", async ({ server }) => {
  const { game, ana, bru, cai } = await runningGame(server);
  await arm(game, ana, [7, 0, 0, 0, 0]);
  const bystander = await cai.connect();
  await ana.do({ do: "attack", target: bru.hero });
  expect((await bru.view()).battle).toMatchObject({ attacker: { army: [7, 0, 0, 0, 0] }, winner: ana.hero });
  expect(await framesDuring(bystander, () => bru.do({ do: "return", city: "east" }))).toEqual([]);
  expect(bystander.view).toMatchObject({ battle: null, last_battle: null });
  expect(bystander.view.heroes[bru.hero]).toEqual({
    ...{ name: "bru", number: 2, side: "evil" },
    ...{ out_of_play: true, status: "defeated" },
  });
});

test("secrets, and the seed of the dice, come out only when the game ends", async ({ server }) => {
  const { game, ana, bru } = await runningGame(server);
  const socket = await ana.connect();
  expect(socket.view.cities.east).toEqual({ owner: "evil" });
  for (const key of ["mines", "field", "timers"]) expect(socket.view).not.toHaveProperty(key);
  const heardInPlay = [
    ...socket.frames,
    (await get(game, "view")).text,
    (await get(game, "log")).text,
  ].join();

  await game.do({ do: "end" });
  const ended = await socket.sees(({ phase }) => phase === "ended");
  expect(ended.heroes[bru.hero]).toMatchObject({ level: 1, skills: ["ballistics", "sorcery"] });
  expect(ended.game.seed).toMatch(/^[0-9a-f]{64}$/);
  expect(heardInPlay).not.toContain(ended.game.seed);
});
