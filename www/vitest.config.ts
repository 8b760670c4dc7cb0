import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Quick tests of the page's pure modules. What needs a browser is a `*.spec.ts`, for Playwright. */
export default defineConfig({
  test: { include: ["tests/unit/*.test.ts"] },
  resolve: { alias: { "malpan-slim": fileURLToPath(new URL("pkg", import.meta.url)) } },
  // As in a site built without the runtimes.
  define: { RUNTIMES: {} },
});
