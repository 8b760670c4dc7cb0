import type { Analysis } from "malpan";

/**
 * The game after `moves`. The engine takes the move that skips a game's repeating part without ever offering it, so
 * that one is tried, and joins the choices where it is legal.
 */
export async function analyseWithSkip(
  analyse: (moves: number[]) => Promise<Analysis>,
  moves: number[],
  skip: number | undefined,
): Promise<Analysis> {
  const now = await analyse(moves);
  if (skip === undefined || now.choices.length === 0) return now;
  const skipped = await analyse([...now.moves, skip]);
  const preview = skipped.frames[now.frames.length];
  return preview ? { ...now, choices: [...now.choices, { choice: skip, preview, value: skipped.value }] } : now;
}
