import react from "@vitejs/plugin-react";
import { build } from "esbuild";
import { resolve } from "node:path";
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

/** Gives `file.ts?bundled` as the text of one script, for a thread that can fetch nothing. */
const bundledText: Plugin = {
  name: "bundled-text",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith("?bundled")) return undefined;
    const { outputFiles } = await build({
      entryPoints: [id.replace("?bundled", "")],
      bundle: true,
      minify: true,
      write: false,
      globalName: "bundled",
      plugins: [
        {
          name: "no-side-effects",
          setup: (bundler) =>
            bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => ({
              path: resolve(resolveDir, path),
              sideEffects: false,
            })),
        },
      ],
    });
    return `export default ${JSON.stringify(outputFiles[0]!.text)};`;
  },
};

/** Left as `const`, the generators' reused buffers and constants are about 15% faster in V8. */
const output = { topLevelVar: false };

/** Chromium keeps a script with one character past Latin-1 at two bytes for every character. */
const charset = "ascii";

/**
 * The first screen's code is a few files, each of which needs only those before it. Left alone, it is
 * split into dozens that views share, and as one file it is a long task to start.
 */
const codeSplitting = {
  groups: Object.entries({
    react: /node_modules[\\/](react|scheduler|@radix)/,
    libraries: /node_modules/,
    core: /[\\/]src[\\/]core[\\/]/,
    app: /./,
  }).map(([name, test]) => ({ name, test, tags: ["$initial" as const] })),
};

/** Importing a core directory's `index.ts` must bring only the modules that are used. `zod.ts` sets zod up. */
const treeshake = {
  moduleSideEffects: (id: string) => !/[\\/]src[\\/]core[\\/](?!.*zod\.ts)/.test(id),
};

const app: ViteUserConfig = {
  base: "./",
  plugins: [react(), contentSecurityPolicy, bundledText],
  worker: { format: "es", rolldownOptions: { output, treeshake } },
  build: {
    outDir: "dist/app",
    rolldownOptions: { treeshake, output: { ...output, charset, codeSplitting } },
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
  },
  test: {
    include: ["**/*.test.ts"],
    dir: "tests/unit",
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: "100%",
  },
};

function forNode(outDir: string, input: Record<string, string>): ViteUserConfig {
  return {
    publicDir: false,
    plugins: [bundledText],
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
