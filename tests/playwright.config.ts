import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function systemChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("The browser tests need chromium on the PATH.");
  return found;
}

export default defineConfig({
  testMatch: "**/*.spec.ts",
  outputDir: "results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.HERALDO_CHROMIUM ?? systemChromium(),
      // Browsers treat localhost as secure, which would hide what a phone on plain HTTP cannot do.
      args: ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"],
    },
  },
});
