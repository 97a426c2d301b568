import { fixture, verify } from "../replay/logs";
import { expect, test } from "../support/fixtures";
import type { Socket } from "../support/socket";
import { entriesWithId, get, heroOf, runningGame, times } from "./park";

async function carryHome(socket: Socket, hero: string, trips: number) {
  const trip = [
    { do: "take_resource", mine: 1, as: hero },
    { do: "deposit", city: "west", as: hero },
  ] as const;
  await Promise.all(
    times(trips, () => trip)
      .flat()
      .map((command) => socket.send(command)),
  );
}

// The host keeps a copy of the game every 1,024 entries, and a void carries on from one of those.
test("voids on both sides of a checkpoint keep every other command, also after a restart", async ({
  server,
}) => {
  const { game, ana, bru, cai } = await runningGame(server, { props: { mine_stock: 2000 } });
  const socket = await game.connect();
  await bru.do({ id: "early", do: "take_star" });
  await carryHome(socket, ana.hero, 550);
  await cai.do({ id: "late", do: "take_star" });
  await carryHome(socket, ana.hero, 550);

  const outcome = async () => ({
    stored: (await game.view()).cities.west.store?.raw,
    stars: [(await heroOf(game, bru)).star, (await heroOf(game, cai)).star],
  });
  for (const [id, stars] of [
    ["late", [true, false]],
    ["early", [false, false]],
  ] as const) {
    const entry = (await entriesWithId(game, id))[0]?.entry ?? 0;
    await game.do({ do: "void", entry, reason: "not found after all" });
    expect(await outcome()).toEqual({ stored: 1100, stars });
    await server.restart();
    expect(await outcome()).toEqual({ stored: 1100, stars });
  }
});

test("a long void lets an emergency stop pass, and keeps the play that came meanwhile", async ({
  server,
}) => {
  const { game, ana, bru, cai } = await runningGame(server, { props: { mine_stock: 2000 } });
  await bru.do({ id: "early", do: "take_star" });
  const entry = (await entriesWithId(game, "early"))[0]?.entry ?? 0;
  await carryHome(await game.connect(), ana.hero, 1000);

  // These sockets and requests all wait for one loading of the game.
  await server.restart();
  const [desk, phone] = await Promise.all([game.connect(), cai.connect(), game.do({ do: "resume" })]);
  const answers: string[] = [];
  const voided = desk.send({ do: "void", entry, reason: "not found after all" }).then(({ type }) => {
    answers.push(`void ${type}`);
  });
  const stopped = desk.send({ do: "stop_all" }).then(({ type }) => answers.push(`stop ${type}`));
  const star = phone.send({ do: "take_star" });
  await Promise.all([voided, stopped]);
  expect(answers).toEqual(["stop ack", "void ack"]);

  const view = await game.view();
  expect([view.phase, view.cities.west.store?.raw]).toEqual(["paused", 1000]);
  expect((await heroOf(game, bru)).star).toBe(false);
  expect((await heroOf(game, cai)).star).toBe((await star).type === "ack");
  const path = { game: game.game };
  expect(await server.referee.call("GET /api/games/{game}/progress", { path })).toEqual({ percent: null });
  await game.do({ do: "end" });
  expect(verify((await get(game, "log")).text).status).toBe(0);
});

test("a stored log whose void took a while, and reopened a question, is still sound", () => {
  const log = fixture("heroes-v1-slow-void.jsonl");
  expect(log).toContain('"asked_ms"');
  expect(verify(log).status).toBe(0);
});
