import react from "@vitejs/plugin-react";
import type { Plugin } from "vite";
import { defineConfig, type ViteUserConfig } from "vitest/config";
import { CONTENT_SECURITY_POLICY } from "./src/cli/server/policy.ts";

const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_SECURITY_POLICY },
      injectTo: "head-prepend",
    },
  ],
};

/** Left as `const`, the generators' reused buffers and constants are about 15% faster in V8. */
const output = { topLevelVar: false };

/** Chromium keeps a script with one character past Latin-1 at two bytes for every character. */
const charset = "ascii";

/** The first screen's code is one file. Left alone, it is split into dozens that views share. */
const codeSplitting = { groups: [{ name: "app", tags: ["$initial" as const] }] };

/** Importing a core directory's `index.ts` must bring only the modules that are used. `zod.ts` sets zod up. */
const treeshake = {
  moduleSideEffects: (id: string) => !/[\\/]src[\\/]core[\\/](?!.*zod\.ts)/.test(id),
};

const app: ViteUserConfig = {
  base: "./",
  plugins: [react(), contentSecurityPolicy],
  worker: { format: "es", rolldownOptions: { output, treeshake } },
  build: {
    outDir: "dist/app",
    rolldownOptions: { treeshake, output: { ...output, charset, codeSplitting } },
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
  test: { include: ["**/*.test.ts"], dir: "tests/unit", testTimeout: 60_000, isolate: false },
};

function forNode(outDir: string, input: Record<string, string>): ViteUserConfig {
  return {
    publicDir: false,
    build: {
      ssr: true,
      outDir,
      target: "node20",
      rolldownOptions: {
        input,
        treeshake,
        output: { ...output, chunkFileNames: "[name]-[hash].js" },
      },
    },
  };
}

const builds: Record<string, ViteUserConfig> = {
  node: forNode("dist/node", {
    balance: "src/cli/balance.ts",
    index: "src/library/index.ts",
    node: "src/cli/library.ts",
    worker: "src/cli/worker.ts",
  }),
  bench: forNode(".cache/bench", { run: "tests/bench/run.ts" }),
};

export default defineConfig(({ mode }) => ({
  cacheDir: ".cache/vite",
  logLevel: mode === "development" ? "info" : "warn",
  ...(builds[mode] ?? app),
}));
