import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { grouped } from "../ui/language";
import { goTo } from "./moves";
import type { Explorer } from "./state";
import { words } from "./words";

export function CallStack({ explorer }: { explorer: Explorer }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo(list.current.scrollWidth, 0));
  const w = words.value;
  const { choice } = explorer.guide.value;
  const { stack = [], score = "–", best = "–", calls } = explorer.frame.value ?? {};
  const links = [
    { step: 0, name: w.root },
    ...stack.map((call) => ({ step: call.step, name: choice(call.choice, call.forced, call.gain) })),
  ];
  return (
    <div class="call-stack">
      <div class="heading">
        <h3>{w.stack}</h3>
        <p>
          {w.now} <b>{score}</b> {w.best} <b>{best}</b> {w.calls} <b>{calls === undefined ? "–" : grouped(calls)}</b>
        </p>
      </div>
      <ol ref={list}>
        {links.map(({ step, name }, depth) => (
          <li key={depth}>
            <button type="button" title={w.seeVisit(step)} onClick={() => goTo(explorer, step)}>
              {name}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
