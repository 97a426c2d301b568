import { defineConfig } from "@playwright/test";
import config from "../playwright.config";

export default defineConfig({
  ...config,
  projects: [{ testMatch: "seek.bench.ts" }],
  outputDir: "../results",
  timeout: 0,
});
