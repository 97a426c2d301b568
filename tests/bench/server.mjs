import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const heraldoProgram = resolve(root, process.env.HERALDO_BIN ?? "build/heraldo");
/** Under build/ by default, because /tmp may be in memory, where a commit costs nothing. */
export const dataRoot = process.env.HERALDO_BENCH_DATA ?? join(root, "build");

const children = new Set();
const folders = [];

process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** It is removed when this process ends. */
export function newDataFolder() {
  folders.push(mkdtempSync(join(dataRoot, "bench-")));
  return folders.at(-1);
}

export function copyOfFolder(folder) {
  const copy = newDataFolder();
  cpSync(folder, copy, { recursive: true });
  // Left for later, the writing would hold up commits.
  execFileSync("sync", ["--file-system", copy]);
  return copy;
}

/** It is killed when this process ends. */
export function startProgram(program, args, env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  children.add(child);
  child.on("exit", () => children.delete(child));
  return child;
}

/** The most that was ever resident, in MB. It is 0 for a process that has ended. */
export function peakMemoryOf({ pid }) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0) * 1024) / 1e6;
}

/** A server in a process of its own, measured from outside. */
export class Server {
  /** Resolves once it has printed "Listening on ADDRESS:PORT". */
  static async start(program, args, env) {
    const began = performance.now();
    const child = startProgram(program, args, env);
    let output = "";
    const port = await new Promise((listening, failed) => {
      const hear = (chunk) => {
        output += chunk;
        const found = /Listening on \S+:(\d+)\D/.exec(output);
        if (found) listening(Number(found[1]));
      };
      child.stdout.on("data", hear);
      child.stderr.on("data", hear);
      child.on("error", failed);
      child.on("close", () => failed(new Error(`${program} stopped: ${output}`)));
    });
    return new Server(child, port, performance.now() - began);
  }

  constructor(child, port, startUpMs) {
    this.child = child;
    this.address = `127.0.0.1:${port}`;
    this.startUpMs = startUpMs;
  }

  /** Of all its threads so far, in the program and in the kernel. */
  cpuMicroseconds() {
    const tasks = `/proc/${this.child.pid}/task`;
    const nanoseconds = (task) => Number.parseInt(readFileSync(`${tasks}/${task}/schedstat`, "utf8"), 10);
    return readdirSync(tasks).reduce((sum, task) => sum + nanoseconds(task), 0) / 1000;
  }

  peakMemory() {
    return peakMemoryOf(this.child);
  }

  async stop(signal = "SIGKILL") {
    const gone = once(this.child, "exit");
    this.child.kill(signal);
    await gone;
  }
}
