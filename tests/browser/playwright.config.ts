import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";

/** What `npm test` runs. */
const CORE = ["**/main-loop.spec.ts", "**/walk/walk.spec.ts"];

export default defineConfig({
  testMatch: "**/*.spec.ts",
  projects: [
    { name: "core", testMatch: CORE },
    { name: "features", testIgnore: CORE },
  ],
  outputDir: "../../.cache/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  retries: 0,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions: launchOptions(), viewport: { width: 1280, height: 720 } },
});
