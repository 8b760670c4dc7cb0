import type { Events, Format } from "./events";
import type { Known, Values } from "./values";

type Follower = (it: unknown[], entry: Known, given: unknown[]) => void;

/** Wraps each built-in function that changes an object, so that it is followed however it comes to be called. */
export function spyOnBuiltIns(
  { Op }: Format,
  events: Events,
  { known, wordOf, reread, rereadKey, rereadCell }: Values,
) {
  const { apply, defineProperty } = Reflect;

  /** A method changes `this`, and a function of `Object` or `Reflect` its first argument. */
  function spy(owner: object, names: string, follow: Follower = reread): void {
    const isStatic = owner === Object || owner === Reflect;
    for (const name of names.split(" ")) {
      const native = Reflect.get(owner, name);
      function spied(this: unknown, ...given: unknown[]): unknown {
        const it = (isStatic ? given[0] : this) as unknown[];
        try {
          return apply(native, this, given);
        } finally {
          const entry = known.get(it);
          if (entry) follow(it, entry, given);
        }
      }
      defineProperty(spied, "name", { value: name });
      defineProperty(owner, name, { value: spied });
    }
  }

  /** Stacks and queues change at their ends, which takes no reading. */
  const atAnEnd =
    (growth: number, follow: Follower): Follower =>
    (it, entry, given) => {
      if (entry.kind.family !== "array" || entry.isCut || it.length !== entry.shown + growth) return void reread(it);
      follow(it, entry, given);
      entry.shown = it.length;
    };
  /** A list that was cut short need not be read for what happens past the cut. */
  const pastTheCut =
    (follow: Follower): Follower =>
    (it, entry, given) => {
      if (!entry.isCut || it.length <= entry.shown) follow(it, entry, given);
    };

  spy(Array.prototype, "push", pastTheCut(atAnEnd(1, (it, entry) => rereadCell(it, entry, entry.shown))));
  spy(Array.prototype, "pop", pastTheCut(atAnEnd(-1, (it, { word }) => events.event(Op.remove, word, [it.length]))));
  spy(
    Array.prototype,
    "shift",
    atAnEnd(-1, (_, { word }) => events.event(Op.remove, word, [0])),
  );
  spy(
    Array.prototype,
    "unshift",
    atAnEnd(1, (it, { word }) => events.event(Op.insert, word, [0, wordOf(it[0])])),
  );
  spy(Array.prototype, "splice sort reverse fill copyWithin");
  spy(Object.getPrototypeOf(Int8Array.prototype), "set sort reverse fill copyWithin");
  const byKey: Follower = (it, entry, given) => rereadKey(it, entry, given[0]);
  spy(Map.prototype, "set delete", byKey);
  spy(Set.prototype, "add delete", byKey);
  spy(Map.prototype, "clear");
  spy(Set.prototype, "clear");
  spy(Object, "assign defineProperty defineProperties");
  spy(Reflect, "set deleteProperty defineProperty");
}
