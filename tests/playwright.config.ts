import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function systemChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The shell draws no window around each page, which saves a third of the time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("The browser tests need chromium on the PATH.");
  return found;
}

/** These seldom open a page, and mostly wait for the program. So they run beside the others. */
const ofTheProgram = "**/tests/{bots,heroes,server,ship}/*.spec.ts";
/** These need Wine, and what scripts/test-packages makes. */
const inWine = process.env.HERALDO_INSTALLER ? [] : ["**/tests/windows/*.spec.ts"];

export default defineConfig({
  projects: [
    { name: "pages", testMatch: "**/*.spec.ts", testIgnore: [ofTheProgram, ...inWine], workers: 2 },
    { name: "program", testMatch: ofTheProgram, workers: 1 },
  ],
  outputDir: "results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  // Generous, since a shared machine may give a third of a core.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    actionTimeout: 40_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.HERALDO_CHROMIUM ?? systemChromium(),
      // With no locale, as on a bare machine, Chromium drops a download's name if it has an accent.
      env: { ...process.env, LC_ALL: "C.UTF-8" },
      // Browsers treat localhost as secure, which would hide what a phone on plain HTTP cannot do.
      args: ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"],
    },
  },
});
