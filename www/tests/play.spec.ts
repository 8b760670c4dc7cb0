import { answer, button, cases, expect, link, sentence, test, text } from "./page";

const choice = (page, name) => page.locator(".choices").getByRole("button", { name });

test("yut: values, a refusal, undo and redo, and where the game was lost", async ({ page }) => {
  await page.goto(link("yut", { tab: "play", played: "0" }));
  await expect(choice(page, /^A /)).toContainText("188 points");
  await expect(choice(page, /^B /)).toContainText("190 points");
  await page.locator(".piece", { hasText: "A" }).click();
  await expect(page).toHaveURL(/played=0,0/);
  await expect(choice(page, /^B /)).toContainText("A is on 6");
  await page.locator(".piece", { hasText: "B" }).click();
  await expect(sentence(page)).toHaveText("B cannot move 3: A is on 6.");

  await button(page, "Undo").click();
  await expect(page).toHaveURL(/played=0&/);
  await button(page, "Redo").click();
  await page.getByLabel("Show what each move").uncheck();
  await expect(page.locator(".choices")).not.toContainText("188");
  await expect(choice(page, /^B /)).toContainText("A is on 6");
  await button(page, "Finish it for me").click();
  await expect(page.locator(".review")).toContainText("It slipped at move 2");
  await button(page, "Go back to move 2").click();
  await expect(page).toHaveURL(/played=0&/);
});

test("mafia: the day follows the night", async ({ page }) => {
  await page.goto(link("mafia", { input: cases("mafia")[0].input, tab: "play" }));
  await expect(choice(page, /^Kill 1/)).toContainText("cannot kill herself");
  await choice(page, /^Kill 0/).click();
  await expect(sentence(page)).toContainText("is executed");
  await expect(page.locator(".mafia .dead")).toHaveCount(2);
});

test("stones: either side, even from 10^18", async ({ page }) => {
  await page.goto(link("stones", { input: "10^18", tab: "play" }));
  await expect(choice(page, /^Take 1/)).toContainText("Loss");
  await button(page, /^I go second/).click();
  await expect(choice(page, /^Take 1/)).toContainText("Win");
  await button(page, "Finish it for me").click();
  await expect(sentence(page)).toContainText("Changyeong (CY) wins");
  await expect(page.locator(".review")).toContainText("You won without a slip");
});

test("long work shows progress and can be cancelled", async ({ page }) => {
  await page.goto(link("mafia", { input: cases("slow")[0].input, watch: "best" }));
  await expect(page.locator(".answer progress")).toBeVisible();
  await page.locator(".answer").getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator(".answer")).toContainText("Cancelled");
  await text(page).fill(cases("mafia")[0].input);
  await expect(answer(page)).toHaveText("2");
});
