import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "../support/fixtures";
import { root, Server } from "../support/server";

// What the machine can do to a server: run out of disk or descriptors, and change its clocks.

export function databaseOf({ data }: Server): string {
  return join(data, "heraldo.db");
}

/** Restarts it with the records of a script in tests/db/fixtures, whose words in capitals are filled in. */
export async function restartWith(server: Server, fixture: string, values: Record<string, string>) {
  await server.kill();
  let script = readFileSync(join(root, "tests/db/fixtures", fixture), "utf8");
  for (const [word, value] of Object.entries(values)) script = script.replaceAll(word, value);
  execFileSync("sqlite3", [databaseOf(server)], { input: script });
  await server.restart();
}

function setSoftLimit({ pid }: Server, resource: "fsize" | "nofile", value: string | number): void {
  execFileSync("prlimit", ["--pid", String(pid), `--${resource}=${value}:`]);
}

/** From now on the kernel fails every write of the server's to a file. */
export function fillDisk(server: Server): void {
  setSoftLimit(server, "fsize", 0);
}

export function freeDisk(server: Server): void {
  setSoftLimit(server, "fsize", "unlimited");
}

export function openDescriptors({ pid }: Server): number {
  return readdirSync(`/proc/${pid}/fd`).length;
}

export function limitDescriptors(server: Server, most: number): void {
  setSoftLimit(server, "nofile", most);
}

/** User and system time, in the kernel's hundredths of a second. */
export function cpuTicks({ pid }: Server): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  return Number(user) + Number(system);
}

export function signal({ pid }: Server, name: NodeJS.Signals): void {
  if (pid === undefined) throw new Error("The server is not running");
  process.kill(pid, name);
}

function faketimeLibrary(): string {
  const found = readdirSync("/usr/lib")
    .map((folder) => join("/usr/lib", folder, "faketime/libfaketimeMT.so.1"))
    .find(existsSync);
  if (!found) throw new Error("These tests need the package faketime.");
  return found;
}

interface Shifted {
  server: Server;
  /** Sets the clocks that many seconds away from the true time. */
  shift: (seconds: number) => void;
}

interface Fixtures {
  /** Starts a server under libfaketime, with only its date movable or its steady clocks too. */
  startShifted: (clocks: "date" | "all") => Promise<Shifted>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  startShifted: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "heraldo-clock-"));
    const file = join(folder, "offset");
    const shift = (seconds: number) => {
      writeFileSync(`${file}.new`, `${seconds < 0 ? "" : "+"}${seconds}\n`);
      renameSync(`${file}.new`, file);
    };
    let server: Server | undefined;
    await use(async (clocks) => {
      shift(0);
      const env = {
        LD_PRELOAD: faketimeLibrary(),
        FAKETIME_TIMESTAMP_FILE: file,
        FAKETIME_NO_CACHE: "1",
        FAKETIME_DONT_FAKE_MONOTONIC: clocks === "date" ? "1" : "0",
      };
      server = await Server.start({ env });
      return { server, shift };
    });
    await server?.dispose();
    rmSync(folder, { recursive: true });
  },
});
