import { expect, test } from "@playwright/test";
import { largestSearch, report } from "./measure";

test("the page on the largest official search", async ({ page }) => {
  await page.goto("#/mafia");
  await expect(page.getByTestId("steps")).toHaveText(/^of [1-9][\d,]*$/);
  await page.getByTestId("input").fill(largestSearch);
  // Runs in the page, on every frame drawn: is the new board up while the count still grows?
  await page.waitForFunction(
    () =>
      document.querySelectorAll(".mafia .player").length === 16 &&
      document.querySelector("[data-testid=steps]")?.textContent?.endsWith("…"),
  );
  console.log("    First frame: shown while counting");
  await expect(page.getByTestId("steps")).toHaveText(/^of [\d,]{10}$/);

  const longTasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration))).observe({
      type: "longtask",
    });
    return durations;
  });
  const during = async (what: string, work: () => Promise<void>): Promise<void> => {
    await work();
    const tasks = await longTasks.evaluate((durations) => durations.splice(0));
    report(`Tasks over 50 ms while ${what} [${tasks}]`, tasks.length, "tasks", { max: 0 });
  };

  await during("counting", async () => {
    await page.getByTestId("input").press("Control+End");
    await page.keyboard.type(" ");
    await page.waitForTimeout(2000);
  });
  await during("playing", async () => {
    await page.getByRole("button", { name: "Play", exact: true }).click();
    for (const speed of ["5", "200", "500000"]) {
      await page.getByLabel("Speed").selectOption(speed);
      await page.waitForTimeout(2000);
    }
  });
  await during("scrubbing", async () => {
    const { x = 0, y = 0, width = 0 } = (await page.getByLabel("Timeline").boundingBox()) ?? {};
    await page.mouse.move(x + 10, y + 18);
    await page.mouse.down();
    await page.mouse.move(x + width, y + 18, { steps: 150 });
    await page.mouse.move(x + 10, y + 18, { steps: 150 });
    await page.mouse.up();
  });
});
