import "./tree.css";
import type { Signal } from "@preact/signals";
import { type HierarchyPointNode, hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { Node } from "malpan";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Icon } from "../ui/Icon";
import type { Step } from "./source";
import type { Explorer } from "./state";
import { Shape, shapes, TreeNode } from "./TreeNode";
import { words } from "./words";

const COLUMN = 46;
/** For a finger, a node and its tag each need a target of their own. */
const ROW = { mouse: 62, finger: 88 };
const MARGIN = 34;

type Placed = HierarchyPointNode<Node>;

function layOut(root: Node, row: number): Placed[] {
  const layout = tidyTree<Node>()
    .nodeSize([COLUMN, row])
    .separation(() => 1);
  const nodes: Placed[] = [];
  // In the order of the search, which is then the order for the Tab key.
  layout(hierarchy(root)).eachBefore((node) => nodes.push(node));
  return nodes;
}

/** A refusal is its own node and an undo points at the call it ends; any other step, at the running call. */
function currentNode(nodes: Placed[], { step, kind, stack }: Step): Placed | undefined {
  const at = (step: number): Placed | undefined => nodes.find((node) => node.data.step === step);
  const running = at(stack.at(-1)?.step ?? 0);
  const isUndo = kind === "undo" || kind === "undoForced";
  return at(step) ?? (isUndo ? running?.children?.findLast((child) => child.data.step < step) : running);
}

interface DrawingProps {
  explorer: Explorer;
  root: Node;
  shown: Step;
  isTouched: boolean;
}

function Drawing({ explorer, root, shown, isTouched }: DrawingProps): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const nodes = useMemo(() => layOut(root, isTouched ? ROW.finger : ROW.mouse), [root, isTouched]);
  const current = currentNode(nodes, shown);
  const running = [0, ...shown.stack.map((call) => call.step)];
  const xs = nodes.map((node) => node.x);
  const left = Math.min(...xs) - MARGIN;
  const width = Math.max(...xs) + MARGIN - left;
  const height = Math.max(...nodes.map((node) => node.y)) + (isTouched ? 92 : 80);

  // Only a new step moves the window: opening a subtree must not pull it away.
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || !current) return;
    // An observer reports once at the start too, after layout, so nothing here forces one.
    const observer = new ResizeObserver(() =>
      box.scrollTo(current.x - left - box.clientWidth / 2, current.y + 30 - box.clientHeight * 0.55),
    );
    observer.observe(box);
    return () => observer.disconnect();
  }, [shown.step, shown.stack.length, root.calls]);

  return (
    <div class="tree-window" ref={scroller}>
      <svg class="tree" viewBox={`${left} -30 ${width} ${height}`} width={width} height={height}>
        <title>{words.value.tree}</title>
        {nodes.map(
          ({ parent, x, y, data }, index) =>
            parent && (
              <path
                key={index}
                class={running.includes(data.step) ? "edge running" : "edge"}
                d={`M${parent.x} ${parent.y}C${parent.x} ${y - 16} ${x} ${y - 30} ${x} ${y}`}
              />
            ),
        )}
        {/* Keyed by place rather than by step, so that scrubbing reuses the elements. */}
        {nodes.map((node) => (
          <TreeNode
            key={`${node.depth} ${node.data.choice} ${running.includes(node.parent?.data.step ?? 0) || node.parent?.data.step}`}
            explorer={explorer}
            node={node.data}
            at={node}
            isTouched={isTouched}
            isCurrent={node === current}
            isRunning={running.includes(node.data.step)}
            isAhead={node.data.step > shown.step}
          />
        ))}
      </svg>
    </div>
  );
}

interface Props {
  explorer: Explorer;
  isLarge: Signal<boolean>;
  /** Whether its nodes must suit a finger. */
  isTouched: boolean;
}

export function TreePanel({ explorer, isLarge, isTouched }: Props): JSX.Element {
  const tree = explorer.tree.value;
  const w = words.value;
  return (
    <div class="tree-panel">
      <div class="heading">
        <h3>{w.tree}</h3>
        <button type="button" onClick={() => (isLarge.value = !isLarge.value)}>
          <Icon name={isLarge.value ? "shrink" : "grow"} /> {isLarge.value ? w.shrink : w.grow}
        </button>
      </div>
      {tree && explorer.guide.value.covers(tree.shown) && <Drawing {...{ explorer, isTouched }} {...tree} />}
      <ul class="legend">
        {shapes.map((shape) => (
          <li key={shape}>
            <svg viewBox="-17 -17 34 34" aria-hidden="true">
              <Shape shape={shape} />
            </svg>
            {w.legend[shape]}
          </li>
        ))}
        <li>{w.legendNote}</li>
      </ul>
    </div>
  );
}
