import { readFileSync } from "node:fs";
import { expect, link } from "./page";

export const program = (file, bug = "") =>
  readFileSync(new URL(`../../tests/programs/${file}`, import.meta.url), "utf8").replace('BUG ""', `BUG "${bug}"`);

export const verdict = (page) => page.getByTestId("verdict");

/** Opens `source` as a file, so that its language is guessed, and presses Check. */
export async function start(page, puzzle, source) {
  if (!page.url().includes(`/${puzzle}?`)) await page.goto(link(puzzle, { tab: "check" }));
  await expect(page.locator(".cm-content")).toBeVisible();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "main", mimeType: "text/plain", buffer: Buffer.from(source) });
  await expect(page.locator("input[type=file]")).toHaveValue("");
  await page.getByTestId("check").click();
}

/** The verdict, and after it the mistake if one is named. */
export async function check(page, puzzle, source) {
  await start(page, puzzle, source);
  await expect(page.getByTestId("check")).toHaveText("Check", { timeout: 240_000 });
  const named = await page.getByTestId("mistake").evaluateAll((all) => all.map((one) => one.dataset.mistake));
  return [await verdict(page).getAttribute("data-verdict", { timeout: 2000 }), ...named].join(" ");
}
