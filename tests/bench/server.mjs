import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));

const children = new Set();
const folders = [];

process.on("SIGINT", () => process.exit(130));
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** Under build/ by default, because /tmp may be in memory, where a commit costs nothing. */
export function newDataFolder() {
  const parent = process.env.HERALDO_BENCH_DATA ?? join(root, "build");
  folders.push(mkdtempSync(join(parent, "bench-")));
  return folders.at(-1);
}

/** A server in a process of its own, measured from outside. */
export class Server {
  /** Resolves once it has printed "Listening on ADDRESS:PORT". */
  static async start(program, args, env = {}) {
    const began = performance.now();
    const child = spawn(program, args, { env: { ...process.env, ...env } });
    children.add(child);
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

  /** The most that was ever resident. */
  peakMebibytes() {
    const status = readFileSync(`/proc/${this.child.pid}/status`, "utf8");
    return Number(/VmHWM:\s*(\d+)/.exec(status)[1]) / 1024;
  }

  async stop(signal = "SIGKILL") {
    const gone = once(this.child, "exit");
    this.child.kill(signal);
    await gone;
    children.delete(this.child);
  }
}
