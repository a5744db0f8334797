import { defineConfig } from "vite";

export default defineConfig({
  // The site works under any path.
  base: "./",
  worker: { format: "es" },
  build: { modulePreload: { polyfill: false } },
});
