import { execFileSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

// The site is served under a path, since it has to work under any.
const url = "http://localhost:4731/any/path/";
const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();

export default defineConfig({
  testDir: "tests",
  workers: 1,
  reporter: "list",
  expect: { timeout: 15_000 },
  timeout: 90_000,
  use: { baseURL: url, launchOptions: { executablePath: chromium } },
  webServer: { command: "vite preview --port 4731 --strictPort --base /any/path/", url },
});
