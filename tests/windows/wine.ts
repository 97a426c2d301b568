// The Windows that scripts/lib/wine.sh has started.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root } from "../support/server";

const prefix = process.env.WINEPREFIX ?? "";

export const linuxProgram = resolve(root, process.env.HERALDO_LINUX_BIN ?? "build/heraldo");

/** Where Linux finds a path of drive C. */
export const onC = (...path: string[]) => join(prefix, "drive_c", ...path);

export const dataFolder = onC("users", process.env.USER ?? "", "AppData/Local/Heraldo");

export function wine(args: string[], env: Record<string, string> = {}) {
  return spawnSync("wine", args, { encoding: "utf8", env: { ...process.env, ...env }, timeout: 200_000 });
}

/** As Explorer starts a program or a shortcut: in a console of its own, with no arguments. */
export function doubleClick(file: string): void {
  spawn("wine", ["start", "/unix", file], { stdio: "ignore" });
}

/** All that the browser was asked to open. */
export function openedLinks(): string[] {
  const list = join(prefix, "opened.txt");
  return existsSync(list) ? readFileSync(list, "utf8").trimEnd().split("\n") : [];
}

export function runningHeraldos(): number {
  return wine(["wmic", "process", "get", "name"]).stdout.replaceAll("\0", "").split("heraldo.exe").length - 1;
}
