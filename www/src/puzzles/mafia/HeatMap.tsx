import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { signed } from "../../ui/language";
import { fitted } from "../../ui/svg";
import { columns } from "./geometry";

const HEIGHT = 288;
const LIT_ROW = 34;
/** A lower row shows only its colours. */
const LEGIBLE_ROW = 24;

function Row({ row, height, largest }: { row: number[]; height: number; largest: number }): JSX.Element {
  const { width, centre } = columns(row.length);
  return (
    <g>
      {row.map((effect, player) => (
        <rect
          key={player}
          class={effect > 0 ? "rise" : "fall"}
          x={centre(player) - width / 2 + 1}
          y={1}
          width={width - 2}
          height={height - 2}
          fill-opacity={0.06 + (0.46 * Math.abs(effect)) / largest}
        />
      ))}
      {height >= LEGIBLE_ROW &&
        row.map((effect, player) => (
          <text
            key={player}
            x={centre(player)}
            y={height / 2}
            font-size={fitted(signed(effect), width - 2, Math.min(26, height * 0.66))}
          >
            {signed(effect)}
          </text>
        ))}
    </g>
  );
}

/** R, with the victim's row lit and, in a large game, opened up to show its numbers. */
export function HeatMap({ effects, lit }: { effects: number[][]; lit: number | undefined }): JSX.Element {
  const count = effects.length;
  const { left, width, centre } = columns(count);
  const height = Math.min(56, HEIGHT / count, (HEIGHT - LIT_ROW) / Math.max(1, count - 1));
  const litHeight = Math.max(height, LIT_ROW);
  const largest = Math.max(8, ...effects.flat().map(Math.abs));
  // Up to 576 cells, and the same in every frame of a game.
  const rows = useMemo(
    () => effects.map((row, victim) => <Row key={victim} {...{ row, height, largest }} />),
    [effects.join(";")],
  );
  return (
    <g class="heat">
      {effects.map((_, player) => (
        <text key={player} class="victim" x={centre(player)} y={-13} font-size={20}>
          {player}
        </text>
      ))}
      {effects.map((row, victim) => {
        const isLit = victim === lit;
        const top = victim * height + (lit !== undefined && victim > lit ? litHeight - height : 0);
        const own = isLit ? litHeight : height;
        return (
          <g key={victim} class={isLit ? "lit" : undefined} transform={`translate(0 ${top})`}>
            <text class="victim" x={left - 20} y={own / 2} font-size={Math.min(21, own)}>
              {victim}
            </text>
            {isLit ? <Row {...{ row, largest }} height={own} /> : rows[victim]}
            {isLit && <rect class="frame" x={left} width={width * count} height={own} rx={5} />}
          </g>
        );
      })}
    </g>
  );
}
