// What the page and the library say to each other. `binding/request.rs` has the same shapes.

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

/** The options of `chess check`. */
export interface Task {
  size: Size | null;
  hole: Square | null;
  numbering: string;
}

/** The fields that the page uses, of the object that `chess check --json` prints. */
export interface Verdict {
  file: string;
  valid: boolean;
  width: number | null;
  height: number | null;
  hole: [number, number] | null;
  tiles: number;
  faults: { line: number; message: string }[];
  more_faults: number;
  hints: string[];
  departure: { message: string } | null;
  warnings: string[];
  lines: [number, number][];
  error: string | null;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** The functions of `binding/lib.rs`, which says what each does. */
export interface Library {
  some_hole(size: Size): Square | null;
  obstacle(board: Board): string | undefined;
  write(figure: Figure, format: string): Bytes;
  tile_at(figure: Figure, square: Square): Tile | null;
  draw_position(board: Board, tiles: Tile[]): Bytes;
  finish(board: Board, tiles: Tile[]): Tile[] | string;
  check(task: Task, name: string, file: Bytes): Verdict;
  draw_file(task: Task, file: Bytes): Bytes;
}

export type Request = { wasm: Bytes } | { name: keyof Library; args: unknown[] };
export type Reply = { value: unknown } | { error: string; isFatal: boolean };
