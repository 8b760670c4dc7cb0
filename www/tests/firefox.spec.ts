import { expect, test } from "@playwright/test";
import { By, Key } from "selenium-webdriver";
import { startFirefox } from "./firefox";
import { cases } from "./page";
import { program } from "./programs";

test("the main flow in Firefox", async ({ baseURL }) => {
  test.setTimeout(400_000);
  const driver = startFirefox();
  const find = (css) => driver.findElement(By.css(css));
  const read = (css) => driver.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", css);
  const shows = (css, text) => expect.poll(() => read(css), { timeout: 120_000 }).toContain(text);
  const press = (label) => driver.findElement(By.xpath(`//button[normalize-space()="${label}"]`)).click();

  /** On the counter-example, which the check has put in the input box. */
  async function runAndWatch() {
    await find("[data-testid=run]").click();
    await shows("[data-testid=run-expected]", "CY ✕ The output does not match.");
    await find("[data-testid=watch]").click();
    await shows(".watch .sentence", "Line 1 runs. Now n = 2.");
    await driver.actions().sendKeys(Key.END).perform();
    await shows("[data-testid=watch-output]", "SK");
    await driver.navigate().back();
    await shows("section.result", "Wrong answer");
  }

  try {
    for (const puzzle of ["yut", "mafia", "stones"]) {
      const sample = cases(puzzle)[1];
      await driver.get(`${baseURL}#/${puzzle}`);
      await shows("[data-testid=answer]", { yut: "190", mafia: "4", stones: "SK" }[puzzle]);
      await find("[data-testid=input]").clear();
      await find("[data-testid=input]").sendKeys(sample.input);
      await shows(".answer[aria-busy=false] [data-testid=answer]", sample.answer);
      await expect.poll(() => read("[data-testid=steps]")).toMatch(/^of [1-9][\d,]*$/);
      await find("h1").click();
      await driver.actions().sendKeys(Key.END).perform();
      await shows(".sentence", `the answer is ${sample.answer}`);
      await driver.actions().sendKeys(Key.ARROW_LEFT).perform();
      await expect.poll(() => read(".sentence")).not.toContain("the answer is");

      await find(".tabs button:nth-child(2)").click();
      await shows(".choices", { yut: "133 points", mafia: "2 nights", stones: "Win" }[puzzle]);
      await press("Finish it for me");
      await shows(".review", puzzle === "stones" ? "You won without a slip" : "No line of play does better");
    }

    const python = 'n = int(input())\nprint("SK" if n <= 3 or n % 2 else "CY")';
    for (const [language, source, expected] of [
      ["javascript", program("stones.js"), "Passed all 300"],
      ["python", python, "SK wins every pile up to 3"],
      ["cpp", program("stones.cpp", "int32"), "32-bit integer"],
    ]) {
      const draft = JSON.stringify({ language, source });
      await driver.executeScript("localStorage.setItem('malpan.draft.v1.stones', arguments[0])", draft);
      // A browser tab holds on to its own draft, so each program gets a new one.
      await driver.switchTo().newWindow("tab");
      await driver.get(`${baseURL}#/stones?tab=check`);
      await shows("[data-testid=check]", "Check");
      await find("[data-testid=check]").click();
      await shows("section.result", expected);
      if (language === "python") await runAndWatch();
    }
  } finally {
    await driver.quit();
  }
});
