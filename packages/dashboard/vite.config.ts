import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: {
    outDir: "../../dist/dashboard",
    emptyOutDir: true,
    target: ["chrome123", "firefox125", "safari18"],
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // In one chunk with Zod, no-eval.ts runs before any chunk that holds a schema.
    rolldownOptions: {
      // Libraries mark their files "use client", which means nothing without server components.
      checks: { moduleLevelDirective: false },
      output: { codeSplitting: { groups: [{ name: "zod", test: /node_modules.zod|no-eval/ }] } },
    },
    chunkSizeWarningLimit: 700,
  },
  server: { proxy: { "^/(v1/|openapi.json)": process.env.FLIPGATE_URL ?? "http://127.0.0.1:8787" } },
});
