import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "../support/fixtures";
import { Game } from "../support/game";
import { fillDisk, freeDisk, signal, test } from "./machine";
import { entriesWithId, heroOf, logOf, post, runningGame } from "./park";

const walls = [
  { do: "take_resource", mine: 1 },
  { do: "build", city: "west", building: "walls" },
] as const;

async function msOfBuildingLeft(game: Game): Promise<number> {
  const { timers, time_ms } = await game.view();
  const work = timers?.find(({ kind }) => kind === "work");
  if (!work) throw new Error("Nothing is being built");
  return work.until_ms - time_ms;
}

test("killed with 90 s of building left, it comes back paused with 90 s left", async ({ server }) => {
  const { game, ana } = await runningGame(server, { seconds: { build: 93 } });
  await ana.do(...walls);
  // No command marks these seconds: only the saved clock knows of them.
  await expect.poll(() => msOfBuildingLeft(game), { intervals: [100] }).toBeLessThan(90_000);
  const before = await game.view();
  const left = await msOfBuildingLeft(game);
  await server.restart();

  const after = await game.view();
  expect(after).toMatchObject({ phase: "paused", heroes: before.heroes, timers: before.timers });
  expect(Math.abs((await msOfBuildingLeft(game)) - left)).toBeLessThan(2000);
  await server.restart();
  expect(await game.view()).toEqual(after);
  await game.do({ do: "resume" });
  await expect.poll(async () => (await game.view()).time_ms).toBeGreaterThan(after.time_ms);
});

test("asked to stop, it says goodbye and comes back paused", async ({ server }) => {
  const { game, ana } = await runningGame(server);
  const socket = await ana.connect();
  const { time_ms } = await game.view();
  expect(await server.kill("SIGTERM")).toBe(0);
  expect(await socket.closed()).toBe(1001);
  await server.restart();
  const after = await game.view();
  expect(after.phase).toBe("paused");
  expect(after.time_ms).toBeGreaterThanOrEqual(time_ms);
});

test("a full disk refuses every change, raises the alarm, and is got over", async ({ server }) => {
  const { game, ana, cai } = await runningGame(server);
  const [socket, ally] = [await ana.connect(), await cai.connect()];
  const before = await logOf(game);
  const health = async () => (await server.client().request("GET", "/healthz")).status;
  const notSaved = { status: 503, json: { code: "not_saved" } };

  fillDisk(server);
  expect(await post(ana, { id: "star", do: "take_star" })).toMatchObject(notSaved);
  socket.write({ type: "command", id: "gem", do: "take_artifact" });
  expect(await socket.next("error")).toMatchObject({ code: "not_saved", id: "gem" });
  expect(await server.referee.request("POST", "/api/games", { name: "x" })).toMatchObject(notSaved);
  await expect(game.join("Eva")).rejects.toThrow("503");
  expect(await health()).toBe(503);
  expect((await game.desk()).healthy).toBe(false);
  expect(server.output).toContain("Nothing can be saved");

  expect(await heroOf(game, ana)).toMatchObject({ star: false, artifacts: 0 });
  expect(Object.keys((await ana.connect()).view.heroes)).toHaveLength(4);
  expect(ally.messages.filter(({ type }) => type === "patch")).toEqual([]);
  expect(await logOf(game)).toEqual(before);

  freeDisk(server);
  await expect.poll(health, { timeout: 15_000 }).toBe(200);
  expect((await game.desk()).healthy).toBe(true);
  await ana.do({ id: "star", do: "take_star" });
  await server.restart();
  expect(await heroOf(game, ana)).toMatchObject({ star: true, artifacts: 0 });
  expect(await entriesWithId(game, "star")).toHaveLength(1);
});

test("a full disk is noticed with nobody playing, and its timers wait for room", async ({ server }) => {
  const { game, ana } = await runningGame(server, { seconds: { build: 600 } });
  await ana.do(...walls);
  const timer = (await game.view()).timers?.[0]?.id ?? "";
  await game.do({ do: "set_timer", timer, seconds: 1.5, reason: "hurry" });
  const socket = await game.connect();
  fillDisk(server);
  await expect.poll(async () => (await game.desk()).healthy).toBe(false);
  await expect.poll(() => msOfBuildingLeft(game), { intervals: [100] }).toBeLessThan(-100);

  const due = socket.view.timers?.[0]?.until_ms;
  freeDisk(server);
  await socket.sees(({ timers }) => timers?.length === 0);
  expect((await logOf(game)).pop()).toMatchObject({ kind: "timer", time_ms: due });
});

test("a suspended process costs no game time", async ({ server }) => {
  const { game, ana } = await runningGame(server);
  await ana.do(...walls);
  const began = Date.now();
  const left = await msOfBuildingLeft(game);
  signal(server, "SIGSTOP");
  await sleep(2500);
  signal(server, "SIGCONT");
  const spent = left - (await msOfBuildingLeft(game));
  expect(Date.now() - began - spent, "real time that the game did not count").toBeGreaterThan(2000);
});

test("after an hour with the lid closed, the game is paused where it was", async ({ startShifted }) => {
  const { server, shift } = await startShifted("all");
  const { game, ana } = await runningGame(server);
  await ana.do(...walls);
  shift(3600);
  await expect.poll(async () => (await game.view().catch(() => undefined))?.phase).toBe("paused");
  expect(await msOfBuildingLeft(game)).toBeGreaterThan(100_000);
});

test("a jump of the date, either way, costs no game time", async ({ startShifted }) => {
  const { server, shift } = await startShifted("date");
  const { game, ana } = await runningGame(server);
  await ana.do(...walls);
  let left = await msOfBuildingLeft(game);
  for (const days of [30, -400]) {
    shift(days * 86_400);
    expect(((await game.desk()).now - Date.now()) / 86_400_000).toBeCloseTo(days);
    await sleep(300);
    const now = await msOfBuildingLeft(game);
    expect(now).toBeLessThan(left);
    expect(now).toBeGreaterThan(100_000);
    left = now;
  }
  expect((await game.view()).phase).toBe("running");
  await Game.create(server);
});

test("a repeated id gets its ack while the disk is full, even beside a command that cannot be saved", async ({
  server,
}) => {
  const { ana } = await runningGame(server);
  const socket = await ana.connect();
  await ana.do({ id: "star", do: "take_star" });
  fillDisk(server);
  // Stopped, so that the two arrive together and share a commit.
  signal(server, "SIGSTOP");
  socket.write({ type: "command", id: "gem", do: "take_artifact" });
  socket.write({ type: "command", id: "star", do: "take_star" });
  await sleep(50);
  signal(server, "SIGCONT");
  expect(await socket.next("error", 0)).toMatchObject({ code: "not_saved", id: "gem" });
  expect(await socket.next("ack", 0)).toMatchObject({ id: "star" });
});
