/** Rewrites a program's statements, so that each announces its step, and its functions, so that each reports its calls. */

import type {
  AnyNode,
  CatchClause,
  ForInStatement,
  ForOfStatement,
  ForStatement,
  Program,
  ReturnStatement,
} from "acorn";
import { Expressions } from "./expressions";
import { descendantsOf, type FunctionNode, isFunction, isLoop, lineOf, namesIn, targetsOf } from "./tree";
import { append, type Writer } from "./writer";

const isStatement = ({ type }: AnyNode): boolean => /Statement$|Declaration$/.test(type);
const isDirective = (node: AnyNode): boolean => "directive" in node;
const asStatements = (reports: (string | undefined)[]): string => reports.map((it) => (it ? `${it};` : "")).join("");

export class Statements {
  #expressions: Expressions;

  constructor(readonly writer: Writer) {
    this.#expressions = new Expressions(writer, (node) =>
      isFunction(node) ? this.#function(node) : this.#block(node),
    );
  }

  program(node: Program, preamble: string): string {
    const { writer } = this;
    const text = this.#parts(node);
    const call = writer.hasCall(node) ? "const $$call = new $$Call();" : "";
    const at = (node.body.findLast(isDirective)?.end ?? node.start) - node.start;
    const opening = `;${preamble}${call}${writer.declareTemporaries(node)}`;
    return writer.source.slice(0, node.start) + text.slice(0, at) + opening + text.slice(at);
  }

  /** What announces a step, without a semicolon. */
  #step(node: AnyNode, ...parts: (AnyNode | null | undefined)[]): string {
    const { scopes, outliner } = this.writer;
    const host = scopes.hostOf(node);
    const head = outliner.stepHead(lineOf(node), parts);
    if (this.writer.isResumable(host)) return `$$call.step(${head})`;
    // Any long run has loops or calls, so only they need look at how much has gathered.
    if (isLoop(node) || !isStatement(node)) return `$$step(${head})`;
    return host === scopes.program && !scopes.isInLoop(node) ? `$$topStep(${head})` : append(head);
  }

  /** A node whose statements stand in a list. */
  #parts(node: AnyNode): string {
    return this.writer.spliced(node, (child) => {
      if (child.type === "SwitchCase") return this.#parts(child);
      return isStatement(child) ? this.#statement(child) : this.#expressions.rewrite(child);
    });
  }

  /** A node whose statements each stand alone, as the branches of an `if` do. */
  #branches(node: AnyNode, expression = this.#expressions.rewrite): string {
    return this.writer.spliced(node, (child) => {
      if (child.type === "CatchClause") return this.#handler(child);
      if (child.type === "BlockStatement") return this.#block(child);
      return isStatement(child) ? `{${this.#statement(child)}}` : expression(child);
    });
  }

  #block(node: AnyNode): string {
    const { writer } = this;
    const text = writer.outliner.within(node, () => this.#parts(node));
    const at = text.indexOf("{") + 1;
    return text.slice(0, at) + writer.open(node) + writer.unset(node) + text.slice(at);
  }

  /** `labels` have to stay next to their loop. */
  #statement(node: AnyNode, labels = ""): string {
    const { writer } = this;
    const { rewrite } = this.#expressions;
    switch (node.type) {
      case "LabeledStatement":
        return this.#statement(node.body, labels + writer.source.slice(node.start, node.body.start));
      case "ForStatement":
        return writer.outliner.within(node, () => this.#counting(node, labels));
      case "ForOfStatement":
      case "ForInStatement":
        return writer.outliner.within(node, () => this.#each(node, labels));
      case "WhileStatement":
      case "DoWhileStatement":
        return labels + this.#branches(node, (test) => `${this.#step(test, test)}, ${rewrite(test)}`);
    }
    if (labels) return `${labels}{${this.#statement(node)}}`;
    switch (node.type) {
      case "BlockStatement":
        return this.#block(node);
      case "TryStatement":
        return this.#branches(node);
      case "IfStatement":
        return `${this.#step(node, node.test)};${this.#branches(node)}`;
      case "WithStatement":
        return `${this.#step(node)};$$giveUp(${lineOf(node)});${writer.source.slice(node.start, node.end)}`;
      case "SwitchStatement": {
        const step = this.#step(node, node.discriminant, ...node.cases.map(({ test }) => test));
        return `{${step};${writer.open(node)}${writer.unset(node)}${writer.outliner.within(node, () => this.#parts(node))}}`;
      }
      case "ReturnStatement":
        return `${this.#step(node, node)};${this.#return(node)}`;
      case "EmptyStatement":
      case "FunctionDeclaration":
      case "ClassDeclaration":
      case "ImportDeclaration":
        return rewrite(node);
      default:
        return isDirective(node) ? rewrite(node) : `${this.#step(node, node)};${rewrite(node)};`;
    }
  }

  #return(node: ReturnStatement): string {
    const host = this.writer.scopes.hostOf(node);
    // The comma keeps a function that is returned from taking the variable's name.
    const text = this.writer.spliced(node, (argument) => {
      const value = this.#expressions.rewrite(argument);
      if (!isFunction(host)) return value;
      // An async generator awaits what it returns.
      return ` $$result = ${host.async && host.generator ? "$$call.pause" : ""}((0, ${value}))`;
    });
    return `${isFunction(host) && !node.argument ? "$$result = $$NOTHING;" : ""}${text};`;
  }

  #handler(node: CatchClause): string {
    const { writer } = this;
    return writer.outliner.within(node, () => {
      const opening = asStatements([this.#step(node), ...this.#expressions.reports(namesIn(node.param))]);
      return writer.spliced(node, (child) =>
        child === node.body
          ? `{${writer.open(node)}${opening}${this.#block(child)}}`
          : this.#expressions.rewrite(child),
      );
    });
  }

  /** For a loop whose head has no place for `step`: what goes before the loop, and what begins each turn. */
  #betweenTurns(node: AnyNode, step: string): [string, string] {
    const hasTurned = this.writer.temporary(node);
    return [`${hasTurned} = false;`, `if (${hasTurned}) ${step}; ${hasTurned} = true;`];
  }

  #counting(node: ForStatement, labels: string): string {
    const { writer } = this;
    const { rewrite } = this.#expressions;
    const { init, test, update, body } = node;
    const [first, again] = [this.#step(node, init ?? test), this.#step(node, test, update)];
    const [before, turn] = update ? ["", ""] : this.#betweenTurns(node, again);
    const text = writer.spliced(node, (child) => {
      if (child === body) return `{${turn}${this.#statement(body)}}`;
      return child === update ? `${again}, ${rewrite(child)}` : rewrite(child);
    });
    return `${first};${writer.unset(node)}${before}${labels}${text}`;
  }

  #each(node: ForOfStatement | ForInStatement, labels: string): string {
    const { writer } = this;
    const { rewrite } = this.#expressions;
    const step = this.#step(node, node.right);
    const reports = asStatements(this.#expressions.reports(targetsOf(node.left)));
    const waits = node.type === "ForOfStatement" && node.await && writer.isResumable(writer.scopes.hostOf(node));
    const [before, turn] = this.#betweenTurns(node, step);
    const text = writer.spliced(node, (child) => {
      if (child === node.right) return waits ? ` $$call.wait(${rewrite(child)})` : rewrite(child);
      if (child.type === "VariableDeclaration" && child === node.left) return writer.spliced(child, rewrite);
      if (child !== node.body) return rewrite(child);
      const body = reports + this.#statement(child);
      return waits ? `{try {${step};${body}} finally {$$call.wait()}}` : `{${turn}${body}}`;
    });
    return `${step};${writer.unset(node)}${before}${labels}${text}`;
  }

  /** However the body ends, the call is left. */
  #function(node: FunctionNode): string {
    const { writer } = this;
    const { body } = node;
    return writer.spliced(node, (child) => {
      if (child !== body) return this.#expressions.rewrite(child);
      const [directives, inside] = this.#body(node);
      const head = writer.outliner.enterHead(node);
      const [enter, leave] = writer.hasCall(node)
        ? [`const $$call = new $$Call(${head});`, "$$call.end($$result)"]
        : [`const $$depth = $$enter(${head});`, "$$leave($$depth, $$result)"];
      const opening = `${enter}let $$result = $$RAISED;${writer.declareTemporaries(node)}${writer.open(node)}`;
      const ending = `catch ($$error) {$$result = $$RAISED; throw $$error} finally {${leave}}`;
      return `{${directives};${opening} try {${this.#received(node)}${inside};$$result = $$NOTHING} ${ending}}`;
    });
  }

  /** Its directives, and the rest, without braces. */
  #body(node: FunctionNode): [string, string] {
    const { body } = node;
    if (body.type !== "BlockStatement") {
      return ["", `${this.#step(node, body)};return $$result = (0, ${this.#expressions.rewrite(body)})`];
    }
    const text = this.#parts(body);
    const at = (body.body.findLast(isDirective)?.end ?? body.start + 1) - body.start;
    return [text.slice(1, at), text.slice(at, -1)];
  }

  /** Reports the parameters, and `this` unless it has to wait for `super()`. */
  #received(node: FunctionNode): string {
    const { writer } = this;
    const isEarly = [...descendantsOf(node)].some((it) => it.type === "CallExpression" && it.callee.type === "Super");
    const parameters = writer.scopes.ownedBy(node).filter(({ isParameter }) => isParameter);
    const self = isEarly ? undefined : this.#expressions.setThis(node);
    return asStatements([...parameters.map((parameter) => writer.set(parameter, node)), self]);
  }
}
