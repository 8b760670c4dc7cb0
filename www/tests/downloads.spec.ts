import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import { link } from "./page";
import { check, program, start, verdict } from "./programs";

/**
 * The site, through a host that answers one file with a page that may be cached for a year.
 * It is a real server, since routing a page's requests turns the browser's cache off.
 */
const test = base.extend({
  host: async ({ baseURL }, use) => {
    const host = { address: "", spoiled: undefined as RegExp | undefined };
    const server = createServer(async ({ url = "" }, response) => {
      const real = host.spoiled?.test(url) ? undefined : await fetch(baseURL + url.slice(1));
      const type = real?.headers.get("content-type") ?? "text/html";
      response.writeHead(real?.status ?? 200, { "content-type": type, "cache-control": "max-age=31536000, immutable" });
      response.end(real ? Buffer.from(await real.arrayBuffer()) : "<!doctype html><h1>Please sign in</h1>");
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    host.address = `http://127.0.0.1:${server.address().port}/`;
    await use(host);
    server.closeAllConnections();
    server.close();
  },
});

const PYTHON = 'print("SK" if int(input()) % 2 else "CY")';

for (const [file, source] of [
  [/llvm-resources/, program("stones.cpp")],
  [/pyodide\.asm\.wasm/, PYTHON],
  [/python\.js/, PYTHON],
  [/emscripten-module.*\.wasm/, program("stones.js")],
] as const) {
  test(`a page sent in place of ${file.source} blames no program, and a retry mends it`, async ({ page, host }) => {
    test.setTimeout(300_000);
    host.spoiled = file;
    await page.goto(host.address + link("stones", { tab: "check" }));
    await start(page, "stones", source);
    await expect(page.locator("section.result")).toContainText("could not be loaded", { timeout: 60_000 });
    await expect(verdict(page)).toHaveCount(0);
    host.spoiled = undefined;
    expect(await check(page, "stones", source)).toBe("passed");
  });
}
