import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  plugins: [svelte()],
  worker: { format: "es" },
  build: {
    target: "es2022",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false, circularDependency: true },
      // Libraries may have circles of imports. One of ours fails the build.
      onLog(level, log, handler) {
        if (log.code !== "CIRCULAR_DEPENDENCY") handler(level, log);
        else if (!log.message.includes("node_modules")) handler("error", log);
      },
    },
  },
});
