import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: "./",
  resolve: { alias: { malpan: fileURLToPath(new URL("pkg/malpan.js", import.meta.url)) } },
  worker: { format: "es" },
  build: { target: "es2023", modulePreload: { polyfill: false } },
});
