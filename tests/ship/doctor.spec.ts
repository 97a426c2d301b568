import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { heraldo } from "../support/program";

function doctor(data: string, port = 0) {
  return heraldo(["doctor", "--data", data, "--bind", "127.0.0.1", "--port", String(port)]);
}

test("doctor passes a new folder without making it, and a server that is running", ({
  server,
  game,
}, info) => {
  const fresh = doctor(info.outputPath("new"));
  expect(fresh.status).toBe(0);
  expect(fresh.stdout).toMatch(/WARNING +Address: only this machine.*\n +Leave --bind out/);
  expect(existsSync(info.outputPath("new"))).toBe(false);

  const running = doctor(game.server.data, server.port);
  expect(running.status).toBe(0);
  expect(running.stdout).toContain("Heraldo is running");
  expect(running.stdout).toContain("every game loads (1)");
});

test("doctor names a taken port and a folder that cannot be written", ({ server }, info) => {
  writeFileSync(info.outputPath("file"), "");
  const { status, stdout } = doctor(info.outputPath("file", "data"), server.port);
  expect(status).toBe(1);
  expect(stdout).toMatch(/FAULT +Port: .*already in use.*\n.*--port/);
  expect(stdout).toMatch(/FAULT +Disk: cannot write.*\n.*--data/);
});

test("doctor names a damaged game, a newer database and a damaged one, and changes none", async ({
  server,
  game,
}) => {
  await server.kill("SIGTERM");
  const database = join(server.data, "heraldo.db");
  const expectFault = (cause: string) => {
    const before = readFileSync(database);
    const { status, stdout } = doctor(server.data);
    expect(stdout).toMatch(new RegExp(`FAULT +Database: .*${cause}.*\\n.*[Rr]estore`));
    expect([status, readFileSync(database).equals(before)]).toEqual([1, true]);
  };
  execFileSync("sqlite3", [database, "DELETE FROM entries WHERE number = 1"]);
  expectFault(game.game);
  execFileSync("sqlite3", [database, "PRAGMA user_version = 999"]);
  expectFault("newer version");
  writeFileSync(database, readFileSync(database).fill("x", 0, 4096));
  expectFault("not a database");
});
