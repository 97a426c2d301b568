import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { databaseOf, test } from "../server/machine";
import { expect } from "../support/fixtures";
import { Game, Player } from "../support/game";
import { heraldo } from "../support/program";
import { Server } from "../support/server";
import { conquer, instantWork } from "./conquest";

test("a game is finished from a backup in a fresh folder, with the same codes and logins", async ({
  server,
}, info) => {
  const game = await Game.create(server, instantWork);
  const { Ana } = await game.seat({ Ana: "good", Bru: "evil" });
  const path = { game: game.game };
  const codes = await server.referee.call("POST /api/games/{game}/codes", { path, body: { badges: 2 } });
  await game.do({ do: "start" });
  await Ana.do({ do: "take_star" });

  const [backup, data] = [info.outputPath("copy.db"), info.outputPath("fresh")];
  expect(heraldo(["backup", backup, "--data", server.data]).status).toBe(0);
  expect(heraldo(["backup", backup, "--data", server.data]).stderr).toContain("is there already");
  expect(heraldo(["restore", backup, "--data", data]).status).toBe(0);

  const spare = await Server.start({ data });
  try {
    const resumed = new Game(spare, game.game, game.joinCode);
    const ana = new Player(spare.client(Ana.client.token), game.game, Ana.hero);
    expect(await resumed.view()).toMatchObject({ phase: "paused", heroes: { [Ana.hero]: { level: 2 } } });
    const body = { code: codes.props["mine:1"] ?? "" };
    expect(await ana.client.call("POST /api/games/{game}/scan", { path, body })).toEqual({ prop: "mine:1" });
    await resumed.join("Late");
    await resumed.do({ do: "resume" });
    await conquer(ana);
    expect((await resumed.view()).winner).toBe("good");
  } finally {
    await spare.dispose();
  }
});

test("restoring never destroys what is there, and takes only a sound backup", async ({
  server,
  game,
}, info) => {
  const backup = info.outputPath("copy.db");
  heraldo(["backup", backup, "--data", server.data]);
  await game.join("After the backup");
  const restore = (file: string, ...flags: string[]) =>
    heraldo(["restore", file, "--data", server.data, ...flags]);
  expect(restore(backup, "--replace").stderr).toContain("another Heraldo");
  await server.kill();
  expect(restore(backup).stderr).toContain("--replace");

  const whole = readFileSync(backup);
  for (const bytes of [
    Buffer.from("a shopping list"),
    Buffer.alloc(0),
    whole.subarray(0, whole.length / 2),
  ]) {
    writeFileSync(info.outputPath("bad.db"), bytes);
    const { status, stderr } = restore(info.outputPath("bad.db"), "--replace");
    expect([status, stderr]).toEqual([2, expect.stringContaining("cannot restore")]);
  }

  expect(restore(backup, "--replace").status).toBe(0);
  await server.restart();
  expect((await game.view()).heroes).toEqual({});
  const shelter = readdirSync(server.data).find((name) => name.startsWith("replaced-")) ?? "";
  const old = await Server.start({ data: join(server.data, shelter) });
  const { heroes } = await new Game(old, game.game, "").view().finally(() => old.dispose());
  expect(Object.values(heroes)).toMatchObject([{ name: "After the backup" }]);
});

test("automatic backups follow the play, keep the last twelve, and raise an alarm when they fail", async ({
  server,
  game,
  openDesk,
}, info) => {
  const folder = info.outputPath("stick");
  const old = Array.from({ length: 15 }, (_, day) => `heraldo-auto-2020-01-${10 + day}-120000.db`);
  mkdirSync(folder);
  const cutOff = "heraldo-auto-2020-02-01-120000.db.part";
  for (const name of [...old, cutOff, "heraldo-2020-01-01-120000.db"]) writeFileSync(join(folder, name), "");
  const first = await server.referee.call("PUT /api/backups", { body: { folder, seconds: 1 } });
  expect(readdirSync(folder)).toHaveLength(13);
  expect(readdirSync(folder)).toEqual(
    expect.arrayContaining([...old.slice(4), "heraldo-2020-01-01-120000.db"]),
  );

  await server.restart();
  await game.join("Ana");
  const state = () => server.referee.call("GET /api/backups");
  await expect
    .poll(async () => (await state()).latest?.at ?? 0)
    .toBeGreaterThan(first.latest?.at ?? Number.NaN);
  expect(readFileSync((await state()).latest?.file ?? "").includes('"name":"Ana"')).toBe(true);

  rmSync(folder, { recursive: true });
  await game.join("Bru");
  await expect.poll(async () => (await state()).problem).toContain(folder);
  const desk = await openDesk();
  await expect(desk.getByRole("alert").first()).toContainText("Backups are failing");
  const download = desk.waitForEvent("download");
  await desk.getByRole("button", { name: "Download a backup" }).click();
  expect(readFileSync(await (await download).path()).includes('"name":"Bru"')).toBe(true);
  expect(existsSync(folder)).toBe(false);
  expect(readdirSync(server.data).filter((name) => name.endsWith(".db"))).toEqual(["heraldo.db"]);
  mkdirSync(folder);
  await expect.poll(async () => (await state()).problem).toBeNull();
});

test("the empty folder that a memory stick leaves behind is not taken for it", async ({ server }, info) => {
  const [folder, otherDisk] = [info.outputPath("stick"), mkdtempSync("/dev/shm/heraldo-")];
  const backUp = async () => (await server.referee.request("POST", "/api/backups")).status;
  try {
    symlinkSync(otherDisk, folder);
    await server.referee.call("PUT /api/backups", { body: { folder, seconds: 0 } });
    await server.restart();
    expect(await backUp()).toBe(200);
    rmSync(folder);
    mkdirSync(folder);
    expect([await backUp(), readdirSync(folder)]).toEqual([409, []]);
  } finally {
    rmSync(otherDisk, { recursive: true });
  }
});

test("the twelve backups made last are kept, however the date goes back", async ({ startShifted }, info) => {
  const { server, shift } = await startShifted("date");
  const folder = info.outputPath("stick");
  const made: string[] = [];
  for (const day of [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, -30, -29, -28, -30, -40, 5, 20]) {
    shift(day * 86_400);
    if (day === -29) await server.restart();
    const { latest } = await server.referee.call("PUT /api/backups", { body: { folder, seconds: 0 } });
    made.push(latest?.file ?? "");
  }
  expect(
    readdirSync(folder)
      .map((name) => join(folder, name))
      .sort(),
  ).toEqual(made.slice(-12).sort());
});

test("what root restores belongs to the folder's owner", ({ game: { server } }, info) => {
  test.skip(process.getuid?.() !== 0, "Only root can give a file away");
  const [backup, data, service] = [info.outputPath("copy.db"), info.outputPath("service"), 61_234];
  heraldo(["backup", backup, "--data", server.data]);
  mkdirSync(data);
  chownSync(data, service, service);
  for (const command of [
    ["restore", backup],
    ["restore", backup, "--replace"],
    ["key", "--replace"],
  ]) {
    expect(heraldo([...command, "--data", data]).status).toBe(0);
    for (const name of readdirSync(data))
      expect(statSync(join(data, name)), name).toMatchObject({ uid: service, gid: service });
  }
});

test("a game deleted during a backup leaves no name behind, even if the server is killed", async ({
  server,
}) => {
  const holdsName = () =>
    ["", "-wal"].some((ending) => readFileSync(databaseOf(server) + ending).includes("Marisol"));
  for (const killed of [false, true]) {
    const game = await Game.create(server);
    await game.join("Marisol");
    // It reads as a backup does, for as long as the test needs.
    const reader = spawn("sqlite3", ["-readonly", databaseOf(server)]);
    try {
      reader.stdin.write("BEGIN; SELECT count(*) FROM records;\n");
      await once(reader.stdout, "data");
      await server.referee.call("DELETE /api/games/{game}", { path: { game: game.game } });
      expect(holdsName()).toBe(true);
      if (killed) await server.kill();
    } finally {
      reader.kill("SIGKILL");
    }
    if (killed) await server.restart();
    await expect.poll(holdsName).toBe(false);
  }
});

test("the referee backs up and downloads with a click, and nobody else can", async ({
  server,
  openDesk,
}, info) => {
  const panel = (await openDesk()).getByRole("region", { name: "Backups" });
  await panel.getByRole("button", { name: "Back up now" }).click();
  await expect(panel.getByRole("status")).toContainText("Last backup at");

  await panel.getByText("Change the folder").click();
  await panel.getByLabel("Folder on the server").fill(info.outputPath("no", "such", "stick"));
  await panel.getByRole("button", { name: "Use these settings" }).click();
  await expect(panel.getByRole("alert")).toContainText("That folder does not exist");
  expect(existsSync(info.outputPath("no"))).toBe(false);

  const download = panel.page().waitForEvent("download");
  await panel.getByRole("button", { name: "Download a backup" }).click();
  const file = await (await download).path();
  expect(heraldo(["restore", file, "--data", info.outputPath("fresh")]).status).toBe(0);

  const { key } = await server.referee.call("POST /api/assistants", { body: { name: "Marta" } });
  expect((await server.client(key).request("POST", "/api/backups/download")).status).toBe(403);
});
