/** What of C and C++ depends on the browser. `unit/cpp.test.ts` has the many kinds of program. */

import { expect, test } from "./page";
import { check } from "./programs";

test("a crash inside the library is shown at the learner's line", async ({ page }) => {
  const source = "#include <vector>\nstd::vector<int> wins;\nint main() {\n  wins[3] = 1;\n}";
  expect(await check(page, "stones", source)).toBe("crash");
  await expect(page.locator(".fault-line")).toHaveText("wins[3] = 1;");
  await expect(page.locator(".fault-message")).toContainText("null pointer");
});
