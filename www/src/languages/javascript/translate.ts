/**
 * Makes a program into the text of one function, as Node does. Imports become calls, and async functions report
 * their promises. Every line keeps its number, so that messages count right.
 */

import { type AnyNode, type ImportDeclaration, type Options, type Program, parse, type Token } from "acorn";
import { ancestor, simple } from "acorn-walk";
import { unclosedBrace } from "./braces";

/** The name under which a program gets the helpers of `node/index.ts`. */
const HELPERS = "$$node";

interface Refusal {
  message: string;
  position: number;
}

function attempt(source: string, sourceType: Options["sourceType"], tokens: Token[]): Program | Refusal {
  try {
    return parse(source, { ecmaVersion: "latest", sourceType, locations: true, preserveParens: true, onToken: tokens });
  } catch (error) {
    const { message, pos, loc } = error as SyntaxError & { pos: number; loc: { line: number } };
    const unclosed = unclosedBrace(source, tokens, pos);
    const line = unclosed ?? Math.min(loc.line, source.trimEnd().split("\n").length);
    const reason = unclosed ? "missing } to close the { on this line" : message.replace(/ \(\d+:\d+\)$/, "");
    return { message: `SyntaxError: ${reason}\n    at main.js:${line}`, position: pos };
  }
}

function asCalls({ specifiers, source }: ImportDeclaration): string {
  const namespace = `${HELPERS}.namespace(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    if (specifier.type === "ImportNamespaceSpecifier") return `const ${specifier.local.name} = ${namespace};`;
    const imported = specifier.type === "ImportSpecifier" ? specifier.imported : undefined;
    const key = imported?.type === "Identifier" ? imported.name : (imported?.raw ?? "default");
    return `const { ${key}: ${specifier.local.name} } = ${namespace};`;
  });
  return `${namespace};${bindings.join("")}`;
}

function rewrite(source: string, program: Program, tokens: Token[]): string {
  const edits: { start: number; end: number; text: string }[] = [];
  const replace = (start: number, end: number, text = ""): void => {
    edits.push({ start, end, text: text + source.slice(start, end).replace(/[^\n]/g, "") });
  };
  ancestor(program, {
    // `async function f(a) {…}` becomes `function f(a) { return watch((async (a) => {…})(a)) }`.
    Function(node, _, ancestors) {
      if (!node.async || node.generator) return;
      const parent = ancestors.at(-2) as AnyNode;
      const isMethod = parent.type === "MethodDefinition" || (parent.type === "Property" && parent.method);
      const from = isMethod && parent.value === node ? parent.start : node.start;
      const keyword = tokens.find(({ start, end }) => start >= from && source.slice(start, end) === "async");
      if (keyword) replace(keyword.start, keyword.end);
      const names = node.params.flatMap((parameter) => {
        const name = parameter.type === "AssignmentPattern" ? parameter.left : parameter;
        return name.type === "Identifier" ? [name.name] : [];
      });
      const [before, after] = node.type === "ArrowFunctionExpression" ? ["", ""] : ["{ return ", "}"];
      replace(node.body.start, node.body.start, `${before}${HELPERS}.watch((async (${names}) => `);
      // What follows an arrow's closing brace on the next line must not continue the call that now ends it.
      const isBlockArrow = !after && node.body.type === "BlockStatement";
      const continues = /^\s*[([`+\-/]/.test(source.slice(node.end).replace(/^(\s*(\/\/.*|\/\*[\s\S]*?\*\/))*/, ""));
      replace(node.end, node.end, `)(${names}))${isBlockArrow && continues ? ";" : after}`);
    },
  });
  simple(program, {
    ImportDeclaration: ({ start, end }) => replace(start, end, ";"),
    ImportExpression: ({ start }) => replace(start, start + "import".length, `${HELPERS}.importLater`),
    MetaProperty: ({ start, end, meta }) => meta.name === "import" && replace(start, end, `${HELPERS}.meta`),
    ExportNamedDeclaration: ({ start, end, declaration }) => replace(start, declaration?.start ?? end, ";"),
    ExportDefaultDeclaration: ({ start, declaration }) =>
      replace(start, declaration.start, "id" in declaration && declaration.id ? ";" : `;${HELPERS}.default = `),
  });
  let [text, done] = ["", 0];
  for (const edit of edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
    text += source.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return text + source.slice(done);
}

export type Translation = { code: string } | { refusal: string };

type Parsed = { source: string; program: Program; tokens: Token[] } | { refusal: string };

/** A script if it parses as one, and otherwise a module. */
export function parseProgram(given: string): Parsed {
  const source = given.replace(/^#!/, "//");
  const tokens: Token[] = [];
  const script = attempt(source, "commonjs", tokens);
  if ("body" in script) return { source, program: script, tokens };
  tokens.length = 0;
  const module = attempt(source, "module", tokens);
  if ("body" in module) return { source, program: module, tokens };
  return { refusal: (module.position > script.position ? module : script).message };
}

export function translate(given: string): Translation {
  const parsed = parseProgram(given);
  if ("refusal" in parsed) return parsed;
  const { source, program, tokens } = parsed;
  const text = rewrite(source, program, tokens);
  if (program.sourceType !== "module") {
    return { code: `(function (${HELPERS}, exports, require, module, __filename, __dirname) {${text}\n})` };
  }
  const imports = program.body.map((node) => (node.type === "ImportDeclaration" ? asCalls(node) : "")).join("");
  return { code: `((${HELPERS}) => ${HELPERS}.watch((async function () {"use strict"; ${imports}${text}\n})()))` };
}
