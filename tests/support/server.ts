import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "./client";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const binary = resolve(root, process.env.HERALDO_BIN ?? "build/heraldo");

/** Not localhost, which browsers treat as secure: a phone in a park never has that luxury. */
export const HOST = "heraldo.test";

/** Every run rolls the same dice. Another value in the environment tries the tests against others. */
const DICE = process.env.HERALDO_TEST_SEED ?? "1";

/** For another program than Heraldo, which picks its own. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export interface ServerOptions {
  /** Another program than the one under test. */
  program?: string;
  /** The subcommand, `serve` by default. */
  command?: string;
  /** A data folder that the caller owns; by default a temporary one, removed by `dispose`. */
  data?: string;
  /** A folder of built pages, in place of the binary's own. */
  pages?: string;
  /** The referee's key; by default a new one. */
  key?: string;
  args?: string[];
  env?: Record<string, string>;
  /** `null` starts it with no `--public-url`, so that browsers must use `url`. */
  publicUrl?: string | null;
}

/** The real binary, listening on loopback. */
export class Server {
  readonly key: string;
  readonly data: string;
  port = 0;
  /** All that it has printed, on both streams, over all its runs. */
  output = "";
  private process?: ChildProcess;

  private constructor(private options: ServerOptions) {
    this.key = options.key ?? randomUUID();
    this.data = options.data ?? mkdtempSync(join(tmpdir(), "heraldo-"));
  }

  static async start(options: ServerOptions = {}): Promise<Server> {
    const server = new Server(options);
    try {
      await server.restart();
    } catch (error) {
      await server.dispose();
      throw error;
    }
    return server;
  }

  /** The address for programs. */
  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** The address for browsers. */
  get site(): string {
    return `http://${HOST}:${this.port}`;
  }

  get pid(): number | undefined {
    return this.process?.pid;
  }

  get referee(): Client {
    return new Client(this.url, this.key);
  }

  client(token?: string): Client {
    return new Client(this.url, token);
  }

  /** Starts it again on the same port and data, killing it first if it still runs. */
  async restart(changes: ServerOptions = {}): Promise<void> {
    await this.kill();
    this.options = { ...this.options, ...changes };
    const child = spawn(this.options.program ?? binary, this.arguments(), {
      env: { ...process.env, HERALDO_REFEREE_KEY: this.key, HERALDO_TEST_SEED: DICE, ...this.options.env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.process = child;
    const from = this.output.length;
    this.port = await new Promise((listening, failed) => {
      const hear = (chunk: Buffer) => {
        this.output += chunk;
        const port = /Listening on \S+:(\d+)\D/.exec(this.output.slice(from))?.[1];
        if (port) listening(Number(port));
      };
      child.stdout.on("data", hear);
      child.stderr.on("data", hear);
      child.on("error", failed);
      child.on("close", (code) => failed(new Error(`Exit ${code}: ${this.output.slice(from)}`)));
    });
  }

  /** Waits until it is gone, and gives its exit code: `null` if the signal ended it. */
  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    const child = this.process;
    if (child?.pid === undefined) return null;
    if (child.exitCode === null && child.signalCode === null) {
      const gone = once(child, "exit");
      child.kill(signal);
      await gone;
    }
    return child.exitCode;
  }

  /** Waits until it ends by itself, and gives its exit code. */
  async exit(): Promise<number | null> {
    if (this.process?.exitCode === null) await once(this.process, "exit");
    return this.process?.exitCode ?? null;
  }

  async dispose(): Promise<void> {
    await this.kill();
    if (!this.options.data) rmSync(this.data, { recursive: true, force: true });
  }

  private arguments(): string[] {
    const { command = "serve", publicUrl = `http://${HOST}`, args = [] } = this.options;
    const pages = this.options.pages ?? process.env.HERALDO_PAGES;
    return [
      ...[command, "--data", this.data, "--bind", "127.0.0.1", "--port", String(this.port)],
      ...(publicUrl ? ["--public-url", publicUrl] : []),
      ...(pages ? ["--pages", resolve(root, pages)] : []),
      ...args,
    ];
  }
}
