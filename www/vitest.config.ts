import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Quick tests of the page's pure modules. What needs a browser is a `*.spec.ts`, for Playwright. */
export default defineConfig({
  test: { include: ["tests/unit/*.test.ts"], maxWorkers: "100%", testTimeout: 60_000 },
  resolve: { alias: { "malpan-slim": here("pkg"), "malpan-watch": here("pkg-watch") } },
  // As in a site built without the runtimes.
  define: { RUNTIMES: {} },
});
