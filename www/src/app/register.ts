/** The only file that names the puzzles. The first is the one that the page opens on. */

import type { Register } from "../puzzles";
import { mafia } from "../puzzles/mafia";
import { stones } from "../puzzles/stones";
import { yut } from "../puzzles/yut";

export const register: Register = { yut, mafia, stones };
