import { defineConfig } from "@playwright/test";
import config from "../playwright.config";

export default defineConfig({
  ...config,
  testMatch: "*.shots.ts",
  outputDir: "../results",
  timeout: 280_000,
});
