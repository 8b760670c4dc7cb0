import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { signed } from "../../ui/language";
import { fitted } from "../../ui/svg";
import { type Columns, FONT } from "./geometry";

interface RowProps {
  row: number[];
  columns: Columns;
  height: number;
  largest: number;
}

function Row({ row, columns: { width, centre }, height, largest }: RowProps): JSX.Element {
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
      {row.map((effect, player) => (
        <text
          key={player}
          x={centre(player)}
          y={height / 2}
          font-size={Math.max(FONT, fitted(signed(effect), width - 2, Math.min(26, height * 0.66)))}
        >
          {signed(effect)}
        </text>
      ))}
    </g>
  );
}

interface Props {
  effects: number[][];
  lit: number | undefined;
  columns: Columns;
  top: number;
  /** Of one row. */
  height: number;
}

/** R, with the victim's row lit. If the board scrolls, that row and the row numbers stay in view. */
export function HeatMap({ effects, lit, columns, top, height }: Props): JSX.Element {
  const { left, width, centre } = columns;
  const largest = Math.max(8, ...effects.flat().map(Math.abs));
  // Up to 576 cells, and the same in every frame of a game.
  const rows = useMemo(
    () => effects.map((row, victim) => <Row key={victim} {...{ row, columns, height, largest }} />),
    [effects.join(";"), left, width, height],
  );
  const number = (victim: number): JSX.Element => (
    <g class="pinned">
      <rect class="paper" width={left - 1} height={height + 1} />
      <text class="victim" x={left - Math.min(17, left / 2)} y={height / 2}>
        {victim}
      </text>
    </g>
  );
  const litRow = effects[lit ?? -1];
  return (
    <g class="heat" transform={`translate(0 ${top})`}>
      {effects.map((_, player) => (
        <text key={player} class="victim" x={centre(player)} y={-13}>
          {player}
        </text>
      ))}
      {rows.map((row, victim) => (
        <g key={victim} transform={`translate(0 ${victim * height})`}>
          {row}
          {number(victim)}
        </g>
      ))}
      {lit !== undefined && litRow && (
        <g
          class="lit"
          transform={`translate(0 ${lit * height})`}
          style={{ "--end": `${top + (lit + 1) * height + 2}px` }}
        >
          <rect class="paper" x={left} width={width * effects.length} height={height} />
          <Row row={litRow} {...{ columns, height, largest }} />
          <rect class="frame" x={left} width={width * effects.length} height={height} rx={5} />
          {number(lit)}
        </g>
      )}
    </g>
  );
}
