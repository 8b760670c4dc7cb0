import { answer, button, cases, counted, expect, link, sentence, step, test, text } from "./page";

test("every pasted form gives its answer, or an error that leaves the text alone", async ({ page }) => {
  for (const form of cases("pasted")) {
    await page.goto(link(form.puzzle));
    await expect(page.getByTestId("error")).toHaveCount(0);
    await text(page).fill(form.input);
    if (form.error) {
      await expect(page.getByTestId("error")).toContainText(/^Line \d+, column \d+: ./);
      await expect(text(page)).toHaveValue(form.input);
      await expect(answer(page)).toHaveCount(0);
    } else {
      await expect(answer(page)).toHaveText(form.answer);
    }
    if (form.expected) await expect(page.locator(".answer")).toContainText(form.expected === form.answer ? "✓" : "✗");
    if (form.notice) await expect(page.locator(".answer")).toContainText("outside the official range");
  }
});

test("an error is marked at its place, and what was typed stays text", async ({ page }) => {
  await page.goto(link("yut", { input: "1 2\n3 😀x 6" }));
  await expect(page.locator(".text-box mark")).toHaveText("😀x");
  await expect(page.getByTestId("error")).toContainText("Line 2, column 3");
  await text(page).fill("<img src=x onerror=alert(1)>");
  await expect(page.getByTestId("error")).toContainText("“img”");
  await expect(page.locator("img")).toHaveCount(0);
});

test("every example can be solved", async ({ page }) => {
  for (const puzzle of ["yut", "mafia", "stones"]) {
    await page.goto(link(puzzle));
    const examples = page.getByLabel("Examples");
    for (const label of await examples.locator("option:enabled").allTextContents()) {
      await examples.selectOption({ label });
      await expect(page.locator(".answer[aria-busy=false] [data-testid=answer]")).toBeVisible();
      await expect(examples.locator("option:checked")).toHaveText(label);
    }
    const before = await text(page).inputValue();
    await button(page, "Random").click();
    await expect(text(page)).not.toHaveValue(before);
  }
});

test("the editors and the text keep in step", async ({ page }) => {
  await page.goto(link("yut", { input: "5, 3, 3" }));
  await button(page, /^Roll 1 is 5/).click();
  await expect(text(page)).toHaveValue("1 3 3");
  await button(page, "Pieces: fewer").click();
  await expect(page).toHaveURL(/pieces=3/);

  await page.goto(link("mafia", { input: "2 500 500 1 2 3 4 0" }));
  await page.getByLabel("R[1][0]").fill("");
  await page.keyboard.type("-17");
  await expect(text(page)).toHaveValue("2\n500 500\n1 2\n-17 4\n0");
  await button(page, "Players: more").click();
  await expect(answer(page)).toHaveText("0");

  await page.goto(link("stones", { input: "7" }));
  await expect(answer(page)).toHaveText("SK");
  await page.getByLabel("Problem").selectOption({ index: 3 });
  await expect(answer(page)).toHaveText("CY");
  await expect(page.locator(".editor")).toContainText("repeats every 7");
});

test("reload and Back keep the puzzle, input, step and language", async ({ page }) => {
  await page.goto("");
  await text(page).fill("5 5 5 5 5 5 5 5 5 5");
  await counted(page);
  await step(page).fill("120");
  await button(page, "한국어").click();
  await expect(page).toHaveURL(/step=120&lang=ko/);
  await expect(sentence(page)).toContainText(/[A-D] 말/);
  const before = await sentence(page).textContent();
  await page.reload();
  await expect(sentence(page)).toHaveText(before);
  await button(page, "마피아").click();
  await expect(answer(page)).toHaveText("4");
  await page.goBack();
  await expect(answer(page)).toHaveText("130");
  await expect(step(page)).toHaveValue("120");
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the page opens in Korean", async ({ page }) => {
    await page.goto("");
    await expect(button(page, "재생")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  });
});

test("a notice of an ignored option does not call an official input unofficial", async ({ page }) => {
  // No control sends another puzzle's option, so one is added on the way to the engine.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, transfer) {
      if (message.path?.[0] === "solve") {
        const [game] = message.argumentList;
        game.value = { ...game.value, options: { ...game.value.options, moves: [2] } };
        window.hasAddedOption = true;
      }
      post.call(this, message, transfer);
    };
  });
  await page.goto("");
  await expect(answer(page)).toHaveText("190");
  expect(await page.evaluate(() => window.hasAddedOption)).toBe(true);
  await expect(page.locator(".notes")).toBeEmpty();
  await text(page).fill("1 2 3");
  await expect(page.locator(".notes")).toHaveText("Solved, but outside the official range: The problem has 10 rolls.");
});
