/** The machine against the real `java`, in both engines. The programs are in `java/`. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { findJdk } from "../build/jdk";
import { startFirefox } from "./firefox";
import { tour } from "./java/tour";

const here = (path: string): string => join(import.meta.dirname, path);
const FILES = ["Numbers", "Language", "Library"].map((name) => here(`java/${name}.java`));
const INPUT = "12 b  c\r\n말판 line\n#-7 1000000000000 2.5 tail\nword x1 123456789012345678901234567890\n";
/** How deep an engine goes is its own affair, but it must be noticed, and at the right line. */
const ENDLESS = "class A {\nstatic void go() { go(); }\npublic static void main(String[] a) { go(); } }";

function onRealJava(file: string) {
  const options = ["-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-XX:TieredStopAtLevel=1"];
  const java = join(findJdk().home, "bin/java");
  const printed = execFileSync(java, [...options, file], { input: INPUT, encoding: "utf8", stdio: "pipe" });
  expect(printed.length).toBeGreaterThan(1000);
  return { ending: { kind: "exited", status: 0 }, lines: printed.split("\n") };
}

test("Java prints what the real one does, in Chromium and in Firefox", async ({ page, baseURL }) => {
  test.setTimeout(400_000);
  const expected = [...FILES.map(onRealJava), { ending: { kind: "overflowed", line: 2 }, lines: [""] }];
  const script = await tour(baseURL, [...FILES.map((file) => readFileSync(file, "utf8")), ENDLESS], INPUT);

  await page.goto("");
  expect(JSON.parse(await page.evaluate(script)), "Chromium").toEqual(expected);

  const driver = startFirefox();
  try {
    await driver.manage().setTimeouts({ script: 300_000 });
    await driver.get(baseURL);
    expect(JSON.parse(await driver.executeScript(`return ${script}`)), "Firefox").toEqual(expected);
  } finally {
    await driver.quit();
  }
});
