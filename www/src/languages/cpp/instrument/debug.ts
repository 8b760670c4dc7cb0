/** The debug information in a module of IR. Most of it is the library's, so a node is parsed only when asked for. */

import { RENAMED } from "../names";

export class DebugInfo {
  #texts = new Map<string, string>();
  #nodes = new Map<string, Node>();

  constructor(lines: string[]) {
    for (const line of lines) if (line.startsWith("!")) this.#texts.set(line.slice(0, line.indexOf(" ")), line);
  }

  /** The same object for the same `!12`. */
  node(id = ""): Node | undefined {
    const text = this.#texts.get(id);
    if (text && !this.#nodes.has(id)) this.#nodes.set(id, new Node(this, text));
    return this.#nodes.get(id);
  }
}

/** `!12 = !DILocalVariable(name: "n", scope: !7, line: 3, type: !9)` */
export class Node {
  /** Its tag without `DW_TAG_`, or else its class: `pointer_type`, `DISubprogram`. */
  readonly kind: string;
  #fields: Map<string | undefined, string | undefined>;

  constructor(
    readonly debug: DebugInfo,
    readonly text: string,
  ) {
    this.#fields = new Map([...text.matchAll(/(\w+): ("[^"]*"|[^,)]*)/g)].map(([, key, value]) => [key, value]));
    this.kind = this.field("tag")?.replace("DW_TAG_", "") ?? /!(DI\w+)/.exec(text)?.[1] ?? "list";
  }

  field(key: string): string | undefined {
    return this.#fields.get(key);
  }

  number(key: string): number {
    return Number(this.field(key) ?? 0);
  }

  child(key: string): Node | undefined {
    return this.debug.node(this.field(key));
  }

  /** A list may have holes, such as the result of a function that has none. */
  children(key: string): (Node | undefined)[] {
    const items = /\{(.+)\}/.exec(this.child(key)?.text ?? "")?.[1]?.split(", ") ?? [];
    return items.map((id) => this.debug.node(id));
  }

  has(flag: string): boolean {
    return this.field("flags")?.includes(`DIFlag${flag}`) ?? false;
  }

  /** As the learner wrote it, without a template's arguments. IR writes the bytes of a Korean name as `\EB`. */
  get name(): string {
    const name = decodeURIComponent(
      this.field("name")?.slice(1, -1).replaceAll("%", "%25").replaceAll("\\", "%") ?? "",
    );
    return name.replace(/(?<!^operator<?)<.*>$/, "").replace(RENAMED, "");
  }

  /** Whether it is written in the learner's file. */
  get isOwn(): boolean {
    const file = this.child("file");
    return file ? /^"main\.c(pp)?"$/.test(file.field("filename") ?? "") : (this.child("scope")?.isOwn ?? false);
  }

  /** The blocks, functions, classes and namespaces around it, innermost first. */
  get scopes(): Node[] {
    const scope = this.child("scope");
    return scope ? [scope, ...scope.scopes] : [];
  }
}
