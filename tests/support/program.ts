import { spawnSync } from "node:child_process";
import { binary } from "./server";

/** Runs one subcommand of the real binary to its end. */
export function heraldo(args: string[], env: Record<string, string> = {}, program = binary) {
  const options = { encoding: "utf8", env: { ...process.env, ...env }, maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(program, args, { ...options, timeout: 100_000 });
  return { status, stdout, stderr };
}
