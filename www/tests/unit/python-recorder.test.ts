import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";
import { Interpreter } from "../../src/languages/python/interpreter";
import model from "../../src/puzzles/yut/model/main.py?raw";
import { Listener, variables } from "./recorded";

const interpreter = new Interpreter(await loadPyodide());

function watch(source: string, input = "") {
  const heard = new Listener();
  const result = interpreter.run(source, input, { fed: [], limitMs: 600_000, tap: heard.tap }, true);
  return Object.assign(heard, { result });
}

test("the model solution's search is recorded", { timeout: 60_000 }, () => {
  const { recording, result, last, printed } = watch(model.replace("== 10", "== 3"), "1 2 3");
  expect(result.outcome).toEqual({ kind: "printed", text: "20\n" });
  expect([printed, last.printed]).toEqual(["20\n", "20\n"]);
  expect(variables(last)).toMatchObject({ rolls: "[1, 2, 3]", BLUE: "{5: 21, 10: 24, 15: 26}" });
  expect(recording.answer()?.text).toBe("20");
});
