import type { Period, Strip, Take } from "malpan";
import type { JSX } from "preact";
import { clamp, DIGIT } from "../../ui/svg";
import { labels } from "./words";

/** No text on this board is smaller. */
export const FONT = 20;
const LEFT = 20;

/** How wide a strip must be for its letters to be read. */
export function leastWidth(strip: Strip): number {
  return 2 * LEFT + strip.cells.length * (FONT + 8);
}

interface Props {
  strip: Strip;
  /** The width of the board. */
  span: number;
  /** Of a cell. */
  height: number;
  /** Of the longest arrow. */
  rise: number;
  /** The cell to single out. */
  focus: string;
  /** Drawn as arrows from the focus. */
  options?: Take[];
  period?: Period;
  /** Underlines this many cells ending at the focus, and the same a period earlier. */
  window?: number;
}

/** A stretch of the win/lose table, with its top edge at y = 0. */
export function Cells({ strip, span, height, rise: highest, focus, options = [], period, window }: Props): JSX.Element {
  const first = BigInt(strip.first);
  const count = strip.cells.length;
  const width = (span - 2 * LEFT) / count;
  const index = (pile: string | number): number => Number(BigInt(pile) - first);
  const edge = (cell: number): number => LEFT + width * Math.max(0, Math.min(count, cell));
  const at = index(focus);
  const label = (pile: string): string => (pile.length > 4 ? `…${pile.slice(-2)}` : pile);
  const longestLabel = Math.max(...[0, count].map((cell) => label(String(first + BigInt(cell))).length));
  const labelEvery = Math.ceil((longestLabel * DIGIT * FONT + 8) / width);
  const [labelY, bracketY] = [height * 1.2 + 10, height * 1.5 + 20];
  const longest = Math.max(1, ...options.map((option) => option.take));

  const arrow = ({ take, wins }: Take): JSX.Element => {
    const [from, to] = [edge(at + 0.5), edge(at - take + 0.5)];
    const rise = 26 + (highest * take) / Math.max(longest, 3);
    return (
      <g key={take} class={wins ? "take" : "take wins"}>
        <path class="arc" d={`M${from} -8C${from} ${-rise} ${to} ${-rise} ${to} -16`} />
        <path d={`M${to} -3l-7-15h14z`} />
        {width > 34 && (
          <text x={to - 22} y={-26}>
            −{take}
          </text>
        )}
      </g>
    );
  };

  /** Under the first turn of the period that starts in view; left open at an end that is out of view. */
  const bracket = ({ start, length }: Period): JSX.Element => {
    const offset = index(start);
    const inView = offset >= 0 ? offset : ((offset % length) + length) % length;
    const from = inView < count / 2 || offset >= 0 ? inView : inView - length;
    const [left, right] = [edge(from) + 3, edge(from + length) - 3];
    const hook = (isInView: boolean): number => bracketY - (isInView ? 10 : 0);
    return (
      <g class="bracket">
        <path d={`M${left} ${hook(from >= 0)}V${bracketY}H${right}V${hook(from + length <= count)}`} />
        <text x={Math.max(90, (left + right) / 2)} y={bracketY + 17}>
          {labels.value.period(length)}
        </text>
      </g>
    );
  };

  return (
    <g>
      {strip.cells.map((wins, cell) => {
        const pile = String(first + BigInt(cell));
        const look = wins === undefined ? "unknown" : wins ? "win" : "lose";
        return (
          <g
            key={pile}
            class={`cell ${look}${cell === at ? " focus" : ""}`}
            transform={`translate(${edge(cell + 0.5)} 0)`}
          >
            <rect x={2 - width / 2} width={width - 4} height={height} rx={Math.min(10, width / 6)} />
            <text class="verdict" y={height / 2} font-size={clamp(FONT, Math.min(width, height) * 0.5, 28)}>
              {wins === undefined ? "" : labels.value[wins ? "win" : "lose"]}
            </text>
            {(at - cell) % labelEvery === 0 && (
              <text class="pile" y={labelY} font-size={FONT}>
                {label(pile)}
              </text>
            )}
          </g>
        );
      })}
      {options.map(arrow)}
      {period && index(period.start) < count && bracket(period)}
      {period &&
        window &&
        [0, period.length].map(
          (back, row) =>
            at - back >= 0 && (
              <path
                key={back}
                class="window"
                d={`M${edge(at - back - window + 1) + 4} ${-8 - row * 18}v-10H${edge(at - back + 1) - 4}v10`}
              />
            ),
        )}
    </g>
  );
}
