// What the page and the library say to each other. `binding/` has the same shapes.

export interface Square {
  x: bigint;
  y: bigint;
}
export interface Size {
  width: bigint;
  height: bigint;
}
export interface Board {
  size: Size;
  hole: Square | null;
}
/** A rectangle of a board's squares. Its origin is the lower left. */
export interface Frame {
  origin: Square;
  size: Size;
}
/** The kind is the number after the L. */
export interface Tile {
  centre: Square;
  kind: number;
}

/** These are the values of `--style`. */
export const STYLES = ["classic", "level", "type", "outline"] as const;
export type Style = (typeof STYLES)[number];

/** The options of one `chess` command. */
export interface Figure {
  board: Board;
  step: number | null;
  window: Frame | null;
  style: Style;
  labels: boolean;
}

/** An SVG of a board. Within its `view_box`, the `transform` makes a square the unit. */
export interface Drawing {
  svg: string;
  view_box: string;
  transform: string;
}

/** Why a position cannot be finished, and the square that the reason names. */
export interface DeadEnd {
  reason: string;
  square: Square | null;
}

export type SetHole = "any" | "none" | Square;

/** The options of `chess check`. */
export interface Task {
  size: Size | null;
  hole: SetHole;
  numbering: string;
}

/** A verdict in the library's words. */
export interface Outcome {
  word: "valid" | "wrong" | "not judged" | "no answer";
  summary: string;
  faults: { line: bigint; message: string }[];
  more_faults: bigint;
  /** One fault of each kind, the main one first. */
  main_faults: string[];
  remarks: string[];
}

/** A student of a class. The numbers are indices among the entries that were dropped. */
export interface Student {
  name: string;
  path: string;
  entries: number[];
  counting: number | null;
  doubt: string | null;
}

/** The students of a drop, or why there are none. */
export interface Class {
  students: Student[];
  refusal: string | null;
  /** One student's folder, if it lies below a level with several. */
  in_a_section: string | null;
}

/** What an entry holds. A `text` has no board, and a `source` no `main`. */
export type Content =
  "page" | "answer" | "archive" | "program" | "source" | "text" | "other" | "folder";

export interface Choice {
  value: string;
  label: string;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** The functions of `binding/`, which says what each does. They throw messages for the user. */
export interface Library {
  size_of_order(text: string): Size;
  side(name: string, text: string): bigint;
  size(text: string): Size;
  square(name: string, text: string, size: Size): Square;
  hole(text: string, size: Size): Square | null;
  window(text: string, board: Board): Frame;

  some_hole(size: Size): Square | null;
  obstacle(board: Board): string | undefined;
  formats(): (Choice & { is_a_picture: boolean })[];
  write(figure: Figure, format: string): Bytes;
  can_write(figure: Figure, format: string): boolean;
  draw_figure(figure: Figure): Drawing;
  caption(figure: Figure): string | undefined;
  tile_at(figure: Figure, square: Square): Tile | null;

  draw_position(board: Board, tiles: Tile[], window: Frame): Drawing;
  finish(board: Board, tiles: Tile[]): Tile[] | DeadEnd;

  is_clutter(name: string): boolean;
  students(dropped: { path: string; content: Content }[]): Class;
  what_it_holds(name: string, start: Bytes, isWhole: boolean): Content;

  numberings(): Choice[];
  set_size(text: string): Size | null;
  set_hole(text: string, numbering: string, size: Size | null): SetHole;
  holds_a_board(text: string): boolean;
  check(task: Task, name: string, file: Bytes): Outcome;
  draw_file(task: Task, file: Bytes): Bytes;
}

/** A value, or else the reason why there is none. */
export type Result<Value> =
  { value: Value; problem?: undefined } | { value?: undefined; problem: string };

export type Request = { wasm: Bytes } | { name: keyof Library; args: unknown[] };
export interface Reply {
  result: Result<unknown>;
  /** Whether the worker is of no further use. */
  isFatal: boolean;
}
