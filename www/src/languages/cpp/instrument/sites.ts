/** Finds the sites of a function, and the instructions before which control may come to each. */

import type { Node } from "./debug";
import type { Instruction } from "./ir";
import type { Statement, Statements } from "./statements";

export interface Site {
  statement: Statement;
  /** The head of a `for` is two sites: its start, and its increment with its test. */
  isLoopTest: boolean;
  instructions: Instruction[];
  /** Each with whether a loop comes round there. */
  entrances: Map<Instruction, boolean>;
  /** The blocks that it is in. */
  scopes: Set<Node>;
}

/** Blocks that are only ever reached from earlier in the same expression. */
const MID_EXPRESSION = /^(cont|handler\..*|(cond|land|lor)\..*)$/;

const isBackEdge = ({ text }: Instruction): boolean => /^ *br label .*!llvm\.loop/.test(text);

function statementOf(instruction: Instruction, statements: Statements): Statement | undefined {
  const { opcode, text, location, operands } = instruction;
  if (!location?.isOwn || opcode === "phi") return undefined;
  if (opcode === "dbg_declare" && location.debug.node(operands[1])?.field("arg")) return undefined;
  const place = [location.number("line"), location.number("column")] as const;
  // The compiler's own jumps, such as the one over an `else`, carry the place of whatever was near.
  const isGlue = text.startsWith("  br label") && !isBackEdge(instruction) && !statements.isJump(...place);
  return isGlue ? undefined : statements.at(...place);
}

/** In the order of the source. */
export function sitesOf(body: Instruction[], statements: Statements): Site[] {
  const sites: Site[] = [];
  const latest = new Map<Statement, Site>();
  let current: Site | undefined;
  let [beginsTest, isIncrementing] = [false, false];
  for (const instruction of body) {
    const { block, isFirstInBlock, location } = instruction;
    if (isFirstInBlock && !MID_EXPRESSION.test(block)) {
      current = undefined;
      beginsTest = block === "for.cond" || block === "for.inc";
      isIncrementing = block === "for.inc";
    }
    const statement = statementOf(instruction, statements);
    if (!statement) continue;

    let site = latest.get(statement);
    if (!site || (beginsTest && !site.isLoopTest)) {
      site = { statement, isLoopTest: beginsTest, instructions: [], entrances: new Map(), scopes: new Set() };
      sites.push(site);
      latest.set(statement, site);
    }
    const isRepeating = isIncrementing ? beginsTest : isBackEdge(instruction);
    if (site !== current || isRepeating) site.entrances.set(instruction, isRepeating);
    site.instructions.push(instruction);
    for (const scope of location?.scopes ?? []) site.scopes.add(scope);
    [current, beginsTest] = [site, false];
  }
  return sites.sort((a, b) => a.statement.start - b.statement.start);
}
