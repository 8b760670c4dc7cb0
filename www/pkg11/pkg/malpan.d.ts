/* tslint:disable */
/* eslint-disable */

export type InputError = Error & Cause & Place;
export type Choice = ChoiceOf<Scene>;
export type Finding = FindingOf<Flaw>;
export type Parting = PartingOf<Scene>;


/**
 * A call, or a choice that was turned down. Serialise it to read it.
 */
export interface Node {
    step: number;
    kind: Kind;
    choice: number;
    /**
     * What the choice added to the score.
     */
    gain: number;
    /**
     * For a call that returns at once, the event that makes it: the step after `step`.
     */
    outcome: Kind | undefined;
    /**
     * The calls in this subtree, its own included.
     */
    calls: number;
    /**
     * The best score of the games finished in it.
     */
    best: number | undefined;
    /**
     * Whether the subtree runs on past the steps counted.
     */
    partial: boolean;
    /**
     * Empty while folded.
     */
    children: Node[];
}

/**
 * A game so far, and what it is worth.
 */
export interface AnalysisOf<S> {
    /**
     * The moves asked for, up to the first that is illegal.
     */
    moves: number[];
    frames: FrameOf<S>[];
    choices: ChoiceOf<S>[];
    /**
     * The best result from the start.
     */
    best: number;
    /**
     * The best result from here, and the moves that reach it.
     */
    value: number;
    finish: number[];
    /**
     * Once the game is over, the first move that gave something away.
     */
    slip: Slip | undefined;
}

/**
 * A game so far, and what it is worth. Serialise it to read it.
 *
 * A result is a score; for stones, 1 if the player wins and 0 if not.
 */
export type Analysis = AnalysisOf<Scene>;

/**
 * A mistake on one input. Serialise it to read it.
 */
export type Symptom = SymptomOf<Scene, Flaw>;

/**
 * A move that was made, undone or turned down.
 */
export interface Hop {
    piece: number;
    /**
     * The index of its roll.
     */
    turn: number;
    from: Square;
    route: Square[];
    /**
     * The piece in the way or, for `symmetry`, the one that was tried in its place.
     */
    other: number | undefined;
}

/**
 * A part of an input. The page words it by `id`; English messages use `name`.
 */
export type Field = string;

/**
 * A remark on an input that was solved all the same. It displays in English.
 */
export type Notice = Remark;

/**
 * A run that went wrong.
 */
export interface Failure {
    /**
     * In the judge's format.
     */
    input: string;
    /**
     * The right answer.
     */
    expected: string;
    /**
     * The beginning of what the program printed.
     */
    actual: string;
    /**
     * The error or the compiler's message, or the name of the missing file.
     */
    message: string;
    /**
     * The id of the mistake that the program behaves like, if that is certain enough. Of two, the commoner.
     */
    mistake: string | undefined;
    /**
     * That mistake, in English.
     */
    explanation: string | undefined;
    /**
     * More English sentences: where the mistake is, a second one, and others that no run told it from.
     */
    details: string[];
    /**
     * The numbers printed on the yut squares at fault. The start is 0.
     */
    squares: number[];
    /**
     * A sample that it fails and, if no mistake is named, what its failing runs have in common.
     */
    patterns: Pattern[];
}

/**
 * A score, and the step that reached it.
 */
export interface Mark {
    step: number;
    score: number;
}

/**
 * A set of squares, a bit for each.
 */
export type Squares = Square[];

/**
 * A square as it is printed. The origin is the centre of the cross, and y runs downwards.
 */
export interface Spot {
    points: number;
    red: Square;
    blue: Square | undefined;
    x: number;
    y: number;
}

/**
 * A stretch of the text. Lines and columns count from 1, in characters.
 */
export interface Place {
    line: number;
    column: number;
    length: number;
}

/**
 * A throw of the die, 1 to 5.
 */
export type Roll = number;

/**
 * A valid input, for an editor to show.
 */
export type Setup = ({ puzzle: "yut" } & Yut) | ({ puzzle: "mafia" } & Mafia) | ({ puzzle: "stones" } & StonesSetup);

/**
 * A way to the finish, by the corner at which it leaves the ring. The start stands for the ring itself.
 */
export type Route = Square;

/**
 * After `line[from..to]` is played, it is played `times` more times.
 */
export interface Repeat {
    /**
     * The first move of the stretch.
     */
    from: number;
    /**
     * One past its last move.
     */
    to: number;
    /**
     * In decimal, since JavaScript's numbers cannot hold it.
     */
    times: string;
}

/**
 * All that a board needs to draw itself.
 */
export type Scene = ({ puzzle: "yut" } & YutScene) | ({ puzzle: "mafia" } & MafiaScene) | ({ puzzle: "stones" } & StonesScene);

/**
 * An index into [`SPOTS`]. Two squares that show the same number are still two squares.
 */
export type Square = number;

/**
 * An input as it was understood. Serialise it to read it.
 */
export interface Input {
    setup: Setup;
    /**
     * The same input in the judge's format.
     */
    text: string;
    notices: Notice[];
    expected: string | undefined;
}

/**
 * From cell `start` on, the table repeats every `length` cells.
 */
export interface Period {
    start: number;
    length: number;
}

/**
 * How a run went.
 */
export type Outcome = { kind: "printed"; text: string } | { kind: "crashed"; text: string } | { kind: "timedOut" } | { kind: "flooded"; text: string } | { kind: "outOfMemory" } | { kind: "askedTooMuch" } | { kind: "notCompiled"; text: string } | { kind: "missingFile"; text: string };

/**
 * How far the counting has got.
 */
export type Status = "counting" | "complete" | "stepLimit" | "memoLimit";

/**
 * One exact way in which a program's rules differ from a puzzle's.
 */
export type Flaw = { puzzle: "yut"; form: YutFlaw } | { puzzle: "mafia"; form: MafiaFlaw } | { puzzle: "stones"; form: StonesFlaw };

/**
 * One moment of a game, under the true rules and under the mistaken ones.
 */
export interface PartingOf<S> {
    truth: FrameOf<S>;
    mistaken: FrameOf<S>;
    /**
     * The mistake that makes them differ, where that is known.
     */
    mistake: string | undefined;
}

/**
 * One run to make.
 */
export interface Case {
    /**
     * The program's standard input, with its final line break.
     */
    input: string;
    /**
     * At most how many calls a plain search needs for it: what a fair time limit grows with.
     */
    effort: number;
}

/**
 * One step, complete in itself, with a scene of type `S` to draw.
 */
export interface FrameOf<S> {
    step: number;
    kind: Kind;
    /**
     * Calls made so far, the root included.
     */
    calls: number;
    /**
     * The score of the game on the board.
     */
    score: number;
    /**
     * The best score of any game finished so far.
     */
    best: number;
    /**
     * The choices that led here, oldest first.
     */
    stack: Call[];
    /**
     * For a `memo` cut, the visit that makes this one pointless.
     */
    seen: Mark | undefined;
    scene: S;
}

/**
 * One step, complete in itself. Serialise it to read it.
 */
export type Frame = FrameOf<Scene>;

/**
 * Rules other than the official ones, and how to search. A puzzle ignores what is not its own,
 * with a notice.
 */
export interface Options {
    /**
     * Yut: how many pieces, 1 to 4. The default is 4.
     */
    pieces?: number;
    /**
     * Stones: how many may be taken, each 1 to 30. The default is 1 and 3.
     */
    moves?: number[];
    /**
     * Stones: whether taking the last one loses.
     */
    lastStoneLoses?: boolean;
    /**
     * Stones, in a `Play`: whether the player is Changyeong.
     */
    playSecond?: boolean;
    /**
     * For a `Trace`: the pruning to switch on.
     */
    techniques?: string[];
}

/**
 * Sanggeun moves first, then Changyeong.
 */
export type Side = "SK" | "CY";

/**
 * Something that holds of a program's runs. It displays in English; serialise it to read it.
 */
export type Pattern = Fact;

/**
 * The catalogue says what each means.
 */
export type MafiaFlaw = "nightFirst" | "tieToHighest" | "oneBased" | "dayChangesGuilt" | "tieToEunjin" | "tieSparesEunjin" | "greedy" | "greedyLastOfTie" | "killsLeastGuilty" | "killsMostGuilty" | "memo" | "memoByNight" | "memoByDay" | "transposed" | "subtracted" | "deadExecuted" | "deadKilled" | "firstExecutedKilled" | "countsDays" | "countsBoth" | "dropsLastNight" | "dropsWinningNight" | "dropsFatalNight" | "addsNightAlone" | "addsNight" | "ignoresWins" | "ignoresLosses" | "guiltKept" | "victimKept" | "executedKept" | "executedIsGlobal" | "descending" | "undoRevives";

/**
 * The event that a step consists of. Each lights one line of the pseudocode.
 */
export type Kind = "start" | "move" | "forced" | "undo" | "undoForced" | "gone" | "blocked" | "symmetry" | "memo" | "bound" | "earlyStop" | "end" | "best" | "win" | "lose" | "period" | "jump" | "done";

/**
 * The exact answer, and how to reach it.
 */
export interface Solution {
    /**
     * What the judge expects: `190`, `2`, `SK`.
     */
    answer: string;
    /**
     * An answer that was found in the text.
     */
    expected?: string;
    /**
     * Where the input is outside the official range, and which options were ignored.
     */
    notices: Notice[];
    /**
     * A best line: the piece for each roll, the victim of each night, or the stones of each turn.
     */
    line: number[];
    /**
     * Where a line is too long to write out, the stretch of it that repeats.
     */
    repeat?: Repeat;
}

/**
 * The judgement on a program.
 */
export type Verdict = "unfinished" | "passed" | "wrong-answer" | "unreadable-output" | "crash" | "timeout" | "output-limit" | "memory-limit" | "compile-error" | "local-file";

/**
 * The puzzles. Parses from `yut`, `mafia` and `stones`.
 */
export type Puzzle = "yut" | "mafia" | "stones";

/**
 * What a call should put back.
 */
export type Undo = "position" | "positionWithoutMarks" | "markLeft" | "markReached" | "finished" | "total";

/**
 * What a check has found.
 */
export interface Report {
    /**
     * The judgement so far.
     */
    verdict: Verdict;
    /**
     * Whether more runs follow, and what for.
     */
    stage: Stage;
    /**
     * The cases passed before the first failure.
     */
    passed: number;
    /**
     * The cases in the suite.
     */
    total: number;
    /**
     * How many single slips in the rules would have failed one of the cases passed, at least.
     */
    ruledOut: number;
    /**
     * The simplest failing run so far.
     */
    failure: Failure | undefined;
}

/**
 * What the runs are for at the moment.
 */
export type Stage = "testing" | "diagnosing" | "shrinking" | "done";

/**
 * Where a jump should land.
 */
export type Goal = "over" | "out" | { kinds: Kind[] };

/**
 * Which way to move through a trace.
 */
export type Direction = "forward" | "back";

/**
 * `S` is a scene, and `F` a flaw.
 */
export interface SymptomOf<S, F> {
    id: string;
    input: string;
    expected: string;
    /**
     * The wrong answers that a program with the mistake may print, that of `findings` first.
     */
    prints: string[];
    /**
     * Whether such a program may crash or never finish.
     */
    breaks: boolean;
    /**
     * The exact flaws that are drawn. Empty if the mistake does not show on this input.
     */
    findings: FindingOf<F>[];
    /**
     * Other flaws that fit just as well as one of those.
     */
    alternatives: FindingOf<F>[];
    parting: PartingOf<S> | undefined;
    /**
     * The game that a program with those flaws scores highest, where there is such a thing.
     */
    game: FrameOf<S>[];
    /**
     * The steps of `game` that the true rules do not allow, or score otherwise.
     */
    departures: number[];
}

export interface Call {
    /**
     * The step that made the call.
     */
    step: number;
    choice: number;
    forced: boolean;
    /**
     * What the choice added to the score.
     */
    gain: number;
}

export interface ChoiceOf<S> {
    choice: number;
    /**
     * The move, or its refusal.
     */
    preview: FrameOf<S>;
    /**
     * The best result still reachable after it; none if it is illegal.
     */
    value: number | undefined;
}

export interface Cycle {
    period: Period;
    /**
     * The lowest cell that stands at the same point of the period as the pile, and those around it.
     */
    twin: number;
    strip: Strip;
}

export interface Death {
    phase: Phase;
    /**
     * Which night, or which day, from 1.
     */
    round: number;
}

export interface FindingOf<F> {
    mistake: string;
    flaw: F;
}

export interface Mafia {
    guilt: number[];
    /**
     * The matrix R: `effects[i][j]` is added to j's guilt when i is killed by night.
     */
    effects: number[][];
    eunjin: number;
}

export interface MafiaScene {
    players: Seat[];
    effects: number[][];
    eunjin: number;
    /**
     * The time of the step's event; without one, the time that comes next.
     */
    phase: Phase;
    /**
     * Whom the step is about.
     */
    subject: number | undefined;
    /**
     * Who would be executed on this guilt, while the game goes on.
     */
    suspect: number | undefined;
}

export interface Seat {
    guilt: number;
    /**
     * What the latest death did to it.
     */
    change: number;
    death: Death | undefined;
}

export interface Slip {
    /**
     * Its index in `moves`.
     */
    at: number;
    played: number;
    /**
     * The best result that was left after it.
     */
    value: number;
    better: number;
}

export interface StonesScene {
    /**
     * The pile that the game starts with.
     */
    total: string;
    moves: number[];
    lastStoneLoses: boolean;
    /**
     * The pile that the step is about, and whether the player who faces it wins.
     */
    pile: string;
    wins: boolean;
    /**
     * Where each legal move from it leads.
     */
    options: Take[];
    /**
     * The cells around `pile`.
     */
    strip: Strip;
    /**
     * Once the period is proved.
     */
    cycle: Cycle | undefined;
    /**
     * In a game, as opposed to a table being filled.
     */
    turn: StonesTurn | undefined;
}

export interface StonesSetup {
    pile: string;
    moves: number[];
    lastStoneLoses: boolean;
    period: Period;
}

export interface StonesTurn {
    /**
     * Who faces the pile.
     */
    next: Side;
    /**
     * The stones that this step took, or tried to.
     */
    taken: string;
}

export interface Strip {
    first: string;
    /**
     * Win or lose; none where the table is not filled yet.
     */
    cells: (boolean | undefined)[];
}

export interface Take {
    take: number;
    leaves: string;
    /**
     * Whether the player who faces what is left wins.
     */
    wins: boolean;
}

export interface Turn {
    piece: number;
    points: number;
}

export interface Yut {
    rolls: Roll[];
    pieces: number;
}

export interface YutScene {
    board: Spot[];
    rolls: Roll[];
    /**
     * Who took each roll so far, and for how many points.
     */
    turns: Turn[];
    pieces: Square[];
    hop: Hop | undefined;
    /**
     * In the picture of a mistake, the squares at fault.
     */
    marked?: Square[];
}

export type Cause = { code: "tooLong" } | { code: "notANumber"; found: string } | { code: "notWhole"; found: string } | { code: "ambiguousNumber"; found: string } | { code: "ambiguousHeading"; found: string } | { code: "severalInputs"; cases: string[] } | { code: "badAnswer"; found: string } | { code: "unlabelledAnswer"; found: string } | { code: "strayNumber"; found: string } | { code: "missing"; field: Field } | { code: "outOfRange"; field: Field; found: string; min: string; max: string } | { code: "rowLength"; field: Field; found: number; needed: number } | { code: "extraNumber"; field: Field; found: string } | { code: "badArgument"; found: string };

export type Fact = { code: "failsSample"; number: number; input: string; expected: string; actual: string } | { code: "constant"; output: string; runs: number } | { code: "tooHigh"; wrong: number; by: number | undefined } | { code: "tooLow"; wrong: number; by: number | undefined } | { code: "onlyWhen"; circumstance: string; failed: number; spared: number };

export type Phase = "night" | "day" | "over";

export type Remark = { code: "unofficial"; field: Field } | { code: "ignoredOption"; field: string };

export type StonesFlaw = "twoStones" | "tableUpToN" | "tableForEveryN" | "int32Clamps" | "int32Throws" | "int32Wraps" | "takesOneThreeFour" | "takesPowersOfFour" | "takesUpToThree" | "takesUpToTwo" | "lastStoneLoses" | "namesSwapped" | "float32";

export type YutFlaw = { kind: "finishedPasses" } | { kind: "blockedPasses" } | { kind: "unshared"; squares: Squares; apart: Route | undefined } | { kind: "sameScore"; squares: Squares; itself: boolean } | { kind: "inner30Blue" } | { kind: "blueInPassing"; squares: Squares } | { kind: "landing"; from: Square; roll: Roll; to: Square; right: Square } | { kind: "arrow"; from: Square; blue: boolean; to: Square; right: Square | undefined } | { kind: "score"; square: Square; points: number } | { kind: "neverBlocks"; square: Square | undefined } | { kind: "merged"; squares: Squares } | { kind: "fortyIsFinish"; ring: boolean; cross: boolean } | { kind: "finishHoldsOne" } | { kind: "finishScores"; points: number } | { kind: "exactFinish"; stays: boolean } | { kind: "finishForgotten"; frees: boolean } | { kind: "threePieces" } | { kind: "nineRolls" } | { kind: "passedSquaresScore" } | { kind: "notUndone"; what: Undo } | { kind: "shortGamesCount" };


/**
 * One program's way through a suite and, if it fails, through diagnosis and shrinking.
 */
export class Check {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The same seed gives the same cases.
     */
    constructor(puzzle: Puzzle, seed: number);
    /**
     * What to run the program on. It stays the same until its outcome is recorded.
     */
    nextCase(): Case | undefined;
    /**
     * What the program did on `nextCase()`.
     */
    record(outcome: Outcome): void;
    /**
     * What is known so far.
     */
    report(): Report;
    /**
     * Once the check is done, the mistake that its report names, on the report's input.
     */
    symptom(): Symptom | undefined;
}

/**
 * One game, to be played along any line. It keeps the solver's work from move to move.
 */
export class Play {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The game after the player's `moves`, up to the first illegal one, and the worth of each next move.
     */
    analyse(moves: number[], progress?: ((share: number) => void) | null): Analysis;
    /**
     * A best game, from its start to its end.
     */
    bestLine(progress?: ((share: number) => void) | null): Frame[];
    /**
     * Reads the game; nothing is solved yet. Bad input throws an `InputError`.
     */
    constructor(puzzle: Puzzle, text: string, options?: Options | null);
}

/**
 * A search whose steps are recomputed on demand, never stored.
 */
export class Trace {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The state after `step`. Throws unless 0 <= step < steps.
     */
    frame(step: number): Frame;
    /**
     * Counts on for that long. True once there is no more to count.
     */
    measure(budgetMs: number): boolean;
    /**
     * Without techniques in `options`, the plain search. Bad input throws an `InputError`.
     */
    constructor(puzzle: Puzzle, text: string, options?: Options | null);
    /**
     * Where a jump from `from` lands, if that is among the steps counted.
     */
    seek(from: number, direction: Direction, goal: Goal): number | undefined;
    /**
     * The search tree, opened down to `step` and at the calls entered at the steps in `open`.
     */
    tree(step: number, open: number[]): Node | undefined;
    /**
     * Each new best counted so far.
     */
    readonly bests: Mark[];
    /**
     * Calls counted so far; for stones, the cells filled.
     */
    readonly calls: number;
    /**
     * Whether the count is final, and why.
     */
    readonly status: Status;
    /**
     * Steps counted so far.
     */
    readonly steps: number;
}

/**
 * What each mistake does on `text`, or without one on a small input that exposes it.
 * With `printed`, only the mistakes that could make a program print that.
 */
export function mistakes(puzzle: Puzzle, text?: string | null, printed?: string | null): Symptom[];

/**
 * A random official input, the same for the same seed.
 */
export function random(puzzle: Puzzle, seed: number): string;

/**
 * The input as it was understood, without solving it. Bad input throws an `InputError`.
 */
export function read(puzzle: Puzzle, text: string, options?: Options | null): Input;

export function report_panics(): void;

/**
 * The exact answer and a best line. Bad input throws an `InputError`.
 */
export function solve(puzzle: Puzzle, text: string, options?: Options | null, progress?: ((share: number) => void) | null): Solution;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_check_free: (a: number, b: number) => void;
    readonly __wbg_play_free: (a: number, b: number) => void;
    readonly __wbg_trace_free: (a: number, b: number) => void;
    readonly check_new: (a: any, b: number) => [number, number, number];
    readonly check_nextCase: (a: number) => [number, number, number];
    readonly check_record: (a: number, b: any) => [number, number];
    readonly check_report: (a: number) => [number, number, number];
    readonly check_symptom: (a: number) => [number, number, number];
    readonly mistakes: (a: any, b: number, c: number) => [number, number, number, number];
    readonly play_analyse: (a: number, b: any, c: number) => [number, number, number];
    readonly play_bestLine: (a: number, b: number) => [number, number, number, number];
    readonly play_new: (a: any, b: any, c: number) => [number, number, number];
    readonly random: (a: any, b: number) => [number, number, number, number];
    readonly read: (a: any, b: any, c: number) => [number, number, number];
    readonly report_panics: () => void;
    readonly solve: (a: any, b: any, c: number, d: number) => [number, number, number];
    readonly trace_bests: (a: number) => [number, number, number, number];
    readonly trace_calls: (a: number) => number;
    readonly trace_frame: (a: number, b: number) => [number, number, number];
    readonly trace_measure: (a: number, b: number) => number;
    readonly trace_new: (a: any, b: any, c: number) => [number, number, number];
    readonly trace_seek: (a: number, b: number, c: any, d: any) => [number, number, number];
    readonly trace_status: (a: number) => [number, number, number];
    readonly trace_steps: (a: number) => number;
    readonly trace_tree: (a: number, b: number, c: any) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
