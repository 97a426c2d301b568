import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "../support/fixtures";
import { binary } from "../support/server";

/** The window of `heraldo open`, on a desktop whose browser only notes what it is given. */
export class Window {
  private printed = "";
  private readonly process: ChildProcessWithoutNullStreams;
  readonly exit: Promise<number | null>;

  constructor(
    private readonly tools: string,
    args: string[],
    browser: string,
  ) {
    mkdirSync(tools, { recursive: true });
    writeFileSync(join(tools, "link"), "");
    writeFileSync(join(tools, "xdg-open"), `#!/bin/sh\necho "$1" > '${tools}/link'\n${browser}\n`, {
      mode: 0o755,
    });
    this.process = spawn(binary, ["open", "--bind", "127.0.0.1", ...args], {
      env: { ...process.env, HERALDO_REFEREE_KEY: "", PATH: `${tools}:${process.env.PATH}` },
    });
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream.setEncoding("utf8").on("data", (chunk) => {
        this.printed += chunk;
      });
    }
    this.exit = once(this.process, "close").then(([code]) => code);
  }

  /** With its lines joined again. */
  get text(): string {
    return this.printed.replace(/\s+/g, " ");
  }

  get isOpen(): boolean {
    return this.process.exitCode === null;
  }

  async says(...texts: string[]): Promise<void> {
    for (const text of texts) await expect.poll(() => this.text).toContain(text);
  }

  /** What the browser was asked to open. */
  async link(): Promise<URL> {
    const noted = () => readFileSync(join(this.tools, "link"), "utf8");
    await expect.poll(noted).toContain("\n");
    return new URL(noted());
  }

  type(line: string): void {
    this.process.stdin.write(`${line}\n`);
  }

  close(): Promise<number | null> {
    this.process.kill("SIGHUP");
    return this.exit;
  }
}

interface Launch {
  data?: string;
  /** `null` leaves it to the program. */
  port?: number | null;
  /** What the stand-in for `xdg-open` does next. */
  browser?: string;
}

export const test = base.extend<{ data: string; launch(how?: Launch): Window }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright demands the pattern
  data: ({}, use, info) => {
    mkdirSync(info.outputPath("José"));
    return use(info.outputPath("José"));
  },

  launch: async ({ data: usual }, use, info) => {
    const windows: Window[] = [];
    await use(({ data = usual, port = 0, browser = "" } = {}) => {
      const args = ["--data", data, ...(port === null ? [] : ["--port", String(port)])];
      const window = new Window(info.outputPath(`tools-${windows.length}`), args, browser);
      windows.push(window);
      return window;
    });
    await Promise.all(windows.map((window) => window.close()));
  },
});
