import { Fragment, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { goTo } from "./moves";
import type { Link } from "./source";
import type { Explorer } from "./state";
import { words } from "./words";

export function CallStack({ explorer }: { explorer: Explorer }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo(list.current.scrollWidth, list.current.scrollHeight));
  const w = words.value;
  const [guide, frame] = [explorer.guide.value, explorer.frame.value];
  const links: Link[] = [{ step: 0, name: w.root }, ...(frame ? guide.links(frame) : [])];
  return (
    <div class="call-stack">
      <div class="heading">
        <h3>{w.stack}</h3>
        <p>
          {guide.figures(frame).map(([name, value]) => (
            <Fragment key={name}>
              {name} <b>{value}</b>{" "}
            </Fragment>
          ))}
        </p>
      </div>
      <ol ref={list}>
        {links.map(({ step, name, detail, line }, depth) => (
          <li key={depth}>
            <button type="button" title={w.seeVisit(step)} onClick={() => goTo(explorer, step)}>
              {line && (
                <small class="at-line">
                  <span class="unseen">{w.line} </span>
                  {line}{" "}
                </small>
              )}
              {name}
              {detail && <small> {detail}</small>}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
