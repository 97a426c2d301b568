import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { databaseOf } from "../server/machine";
import { arm, get, logOf, runningGame } from "../server/park";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { heraldo } from "../support/program";
import type { Server } from "../support/server";

// The data goes back in time: by a restore, or because the files were damaged after a kill.

const walOf = (server: Server) => `${databaseOf(server)}-wal`;
const run = (command: string, { data }: Server, ...more: string[]) =>
  heraldo([command, "--data", data, ...more]);
const place = ["--bind", "127.0.0.1", "--port", "0"];
const setbackOf = async (server: Server) => (await server.referee.call("GET /api/server")).setback;
const seedHashOf = async (game: Game) => (await game.view()).game.seed_hash;

function filesOf({ data }: Server): Record<string, string> {
  const names = readdirSync(data).filter((name) => name.startsWith("heraldo.db"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(data, name), "base64")]));
}

async function expectNoAlarm(server: Server): Promise<void> {
  expect(run("doctor", server, ...place).status).toBe(0);
  const from = server.output.length;
  await server.restart();
  expect((await setbackOf(server))?.missing_entries ?? 0).toBe(0);
  expect(server.output.slice(from)).not.toContain("missing");
}

test("a database that is empty, gone or another's beside its write-ahead log is left untouched", async ({
  server,
}, info) => {
  await runningGame(server);
  const backup = info.outputPath("copy.db");
  run("backup", server, backup);
  await server.kill();
  const database = databaseOf(server);
  for (const spoil of [
    () => truncateSync(database),
    () => rmSync(database),
    () => copyFileSync(backup, database),
  ]) {
    spoil();
    const before = filesOf(server);
    expect(run("serve", server, ...place)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/heraldo\.db-wal.*restore/),
    });
    expect(run("doctor", server, ...place).stdout).toMatch(/FAULT +Database: .*heraldo\.db-wal/);
    expect([run("key", server).status, run("backup", server, info.outputPath("no.db")).status]).toEqual([
      2, 2,
    ]);
    expect(filesOf(server)).toEqual(before);
  }
  expect(run("restore", server, backup, "--replace").status).toBe(0);
  await expectNoAlarm(server);
});

const mishaps: Record<string, (wal: string) => void> = {
  cut: (wal) => truncateSync(wal, Math.floor(statSync(wal).size / 2)),
  damaged: (wal) => writeFileSync(wal, readFileSync(wal).fill("scribble", 50_000, 50_100)),
  missing: (wal) => rmSync(wal),
};

for (const [name, spoil] of Object.entries(mishaps)) {
  test(`with the write-ahead log ${name}, the start, the desk and doctor say what is missing`, async ({
    server,
  }) => {
    const { game } = await runningGame(server);
    if (name === "cut") {
      // So that the game survives, and only its later entries go.
      await server.kill("SIGTERM");
      await server.restart();
    }
    for (let stock = 0; stock < 20; stock++)
      await game.do({ do: "refill_mine", mine: 1, stock, reason: "play" });
    const [acknowledged, seedHash] = [(await logOf(game)).length, await seedHashOf(game)];
    await server.kill();
    spoil(walOf(server));
    const surviving = "SELECT count(*) FROM entries";
    const left =
      name === "cut" ? Number(execFileSync("sqlite3", ["-readonly", databaseOf(server), surviving])) : 0;
    const said = `entries are missing (${acknowledged - left})`;

    const doctor = () => run("doctor", server, ...place);
    expect(doctor()).toMatchObject({ status: 1, stdout: expect.stringContaining(said) });
    await server.restart();
    await expect.poll(() => server.output).toContain(said);
    if (name === "cut") expect(await seedHashOf(game)).not.toBe(seedHash);
    await server.restart();
    expect(await setbackOf(server)).toMatchObject({ restored: false, missing_entries: acknowledged - left });
    expect(doctor().stdout).toContain(said);
    await server.referee.call("DELETE /api/server/setback");
    await expectNoAlarm(server);
  });
}

test("a kill, a stop, a deleted game and a new database raise no alarm", async ({ server }) => {
  const [kept, deleted] = [await runningGame(server), await runningGame(server)];
  await server.referee.call("DELETE /api/games/{game}", { path: { game: deleted.game.game } });
  const seedHash = await seedHashOf(kept.game);
  for (const signal of ["SIGKILL", "SIGTERM"] as const) {
    await kept.game.join(signal);
    await server.kill(signal);
    await expectNoAlarm(server);
    expect([await setbackOf(server), await seedHashOf(kept.game)]).toEqual([null, seedHash]);
  }
  await server.kill("SIGTERM");
  rmSync(databaseOf(server));
  await expectNoAlarm(server);
});

test("a restored game commits to a new seed, and the desk says what went back in time", async ({
  server,
  openDesk,
}, info) => {
  const [{ game, ana, bru }, lobby, ended] = [
    await runningGame(server),
    await Game.create(server),
    await runningGame(server),
  ];
  await ended.game.do({ do: "end" });
  const appoint = (name: string) => server.referee.call("POST /api/assistants", { body: { name } });
  const [marta, pau] = [await appoint("Marta"), await appoint("Pau")];
  const revoke = ({ id }: { id: string }) =>
    server.referee.call("DELETE /api/assistants/{id}", { path: { id } });
  await revoke(pau);
  const [backup, madeAfter] = [info.outputPath("copy.db"), Date.now()];
  run("backup", server, backup);
  const madeBefore = Date.now();
  await revoke(marta);
  await game.do({ do: "end" });
  const seen = [await seedHashOf(game), await seedHashOf(lobby)];
  const endedLog = await logOf(ended.game);

  const restores = [
    () => run("restore", server, backup, "--replace"),
    () => copyFileSync(backup, databaseOf(server)),
  ];
  for (const restore of restores) {
    await server.kill("SIGTERM");
    restore();
    // Opening the database for something else must not use up the news.
    run("key", server, "--replace");
    await expectNoAlarm(server);
    const hashes = [await seedHashOf(game), await seedHashOf(lobby)];
    for (const hash of hashes) expect(seen).not.toContain(hash);
    await server.restart();
    expect([await seedHashOf(game), await seedHashOf(lobby)]).toEqual(hashes);
    expect(await logOf(ended.game)).toEqual(endedLog);
    const setback = await setbackOf(server);
    expect(setback).toMatchObject({ restored: true, assistants: ["Marta"] });
    expect(setback?.backup_made).toBeGreaterThanOrEqual(madeAfter);
    expect(setback?.backup_made).toBeLessThanOrEqual(madeBefore);
  }

  await game.do({ do: "resume" });
  for (const player of [ana, bru]) await arm(game, player, [5, 0, 0, 0, 0]);
  await ana.do({ do: "attack", target: bru.hero });
  expect((await logOf(game)).at(-1)?.dice).toHaveLength(2);
  await game.do({ do: "end" });
  writeFileSync(info.outputPath("log.jsonl"), (await get(game, "log")).text);
  expect(heraldo(["verify", info.outputPath("log.jsonl")]).status).toBe(0);

  expect((await server.client(marta.key).request("DELETE", "/api/server/setback")).status).toBe(403);
  const notice = (await openDesk(lobby)).getByRole("alert");
  await expect(notice).toContainText(/backup made on .*Later play is lost.*work again.*link works: Marta\./);
  await notice.getByRole("button", { name: "Dismiss" }).click();
  await expect(notice).toBeHidden();
  await server.restart();
  expect(await setbackOf(server)).toBeNull();
});
