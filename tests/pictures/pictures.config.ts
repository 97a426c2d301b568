import { defineConfig } from "@playwright/test";
import config from "../playwright.config";

export default defineConfig({
  ...config,
  projects: [{ testMatch: "*.shots.ts", workers: 2 }],
  outputDir: "../results",
  timeout: 280_000,
});
