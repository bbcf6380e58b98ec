// Turns the mouse, fingers and keys into squares, pans and zooms.

import type { Signal } from "@preact/signals";
import type { Square } from "../library/types";
import { isSame, middle, shifted } from "./geometry";
import type { Viewport } from "./viewport";

/** What a view lets the user do on its board. */
export interface Surface {
  viewport: Viewport;
  /** The square under the mouse or the keyboard's cursor. A finger leaves none behind. */
  cursor: Signal<Square | null>;
  /** The square that was last clicked or reached by keys. The keyboard goes on from there. */
  lastUsed?: Square;
  pick(square: Square): void;
  /** If so, a double click counts once. Otherwise every click counts, since it may correct the last. */
  secondPickUndoes: boolean;
}

/** A place on the screen, in pixels. */
interface Position {
  x: number;
  y: number;
}

interface Click extends Position {
  square: Square;
  time: number;
}

/** Each arrow moves the cursor by this many columns and rows. */
const ARROWS: Record<string, [bigint, bigint]> = {
  ArrowLeft: [-1n, 0n],
  ArrowRight: [1n, 0n],
  ArrowUp: [0n, 1n],
  ArrowDown: [0n, -1n],
};
/** Each of these keys shows this many times as many squares across. */
const ZOOM_KEYS: Record<string, number> = { "+": 0.5, "=": 0.5, "-": 2 };
/** A press that moves less than this, or stays within its square, is a click. */
const SHORTEST_DRAG_PIXELS = 8;
/** A board that is shown whole cannot be dragged, so there a click may slip this far. */
const LONGEST_SLIP_PIXELS = 24;
/** A second click this soon, on the same square or this near, is part of a double click. */
const DOUBLE_CLICK = { milliseconds: 400, pixels: 10 };
/** One step of the wheel or of a pinch zooms by this factor. */
const ZOOM_STEP = 1.25;
/** A touchpad sends many small turns, and a mouse one large one. This much makes a step. */
const WHEEL_PIXELS_PER_STEP = 60;

export class Gestures {
  /** Where each finger or button was when it last moved the board. */
  private readonly presses = new Map<number, Position>();
  /** The click that the press will be, unless it becomes a drag or a pinch. */
  private click: Click | undefined;
  private lastClick: Click | undefined;
  private wheelPixels = 0;

  /** `toScreen` maps the frame's squares, counted from its origin, to the screen. */
  constructor(
    private readonly surface: Surface,
    private readonly toScreen: () => DOMMatrix | null | undefined,
  ) {}

  press(event: PointerEvent): void {
    // On macOS a click with Ctrl is a right click, but it also sends this press.
    if (event.button !== 0 || event.ctrlKey) {
      this.interrupt();
      return;
    }
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.presses.set(event.pointerId, { x: event.x, y: event.y });
    const square = this.squareAt(event);
    const isAlone = event.isPrimary && this.presses.size === 1;
    this.click =
      square && isAlone ? { x: event.x, y: event.y, square, time: event.timeStamp } : undefined;
  }

  /** A key, another button or a finger beside the board ends a click, and a double click. */
  interrupt(): void {
    this.click = undefined;
    this.lastClick = undefined;
  }

  move(event: PointerEvent): void {
    const from = this.presses.get(event.pointerId);
    const other = [...this.presses.values()].find((press) => press !== from);
    if (!from) this.surface.cursor.value = this.squareAt(event);
    else if (other) this.pinch(from, other, event);
    else this.drag(from, event);
  }

  release(event: PointerEvent): void {
    const click = this.click;
    if (!this.presses.delete(event.pointerId) || !click) return;
    const isRepeated = this.lastClick && isADoubleClick(this.lastClick, click);
    this.lastClick = { ...click, time: event.timeStamp };
    if (isRepeated && this.surface.secondPickUndoes) return;
    this.surface.cursor.value = event.pointerType === "touch" ? null : click.square;
    this.surface.lastUsed = click.square;
    this.surface.pick(click.square);
  }

  /** The pointer or the focus has gone elsewhere. */
  leave(): void {
    this.surface.cursor.value = null;
  }

  forgetPresses(): void {
    this.presses.clear();
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    this.wheelPixels += event.deltaY;
    if (Math.abs(this.wheelPixels) < WHEEL_PIXELS_PER_STEP) return;
    this.surface.viewport.zoom(ZOOM_STEP ** Math.sign(this.wheelPixels), this.squareAt(event));
    this.wheelPixels = 0;
  }

  /** Puts the cursor in view, if it is not there, and returns it. */
  showCursor(): Square | null {
    const { cursor, lastUsed, viewport } = this.surface;
    const frame = viewport.frame.value;
    const inView = [cursor.value, lastUsed].find((square) => square && viewport.has(square));
    cursor.value = inView ?? (frame ? middle(frame) : null);
    return cursor.value;
  }

  key(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const factor = ZOOM_KEYS[event.key];
    const isClick = event.key === "Enter" || event.key === " ";
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || factor || isClick)) return;
    event.preventDefault();

    const square = this.showCursor();
    if (!square) return;
    if (arrow) this.moveCursor(square, ...arrow);
    else if (factor) this.surface.viewport.zoom(factor, square);
    else if (!event.repeat) this.surface.pick(square);
    this.surface.lastUsed = this.surface.cursor.value ?? square;
  }

  private moveCursor(from: Square, dx: bigint, dy: bigint): void {
    const { cursor, viewport } = this.surface;
    const next = shifted(from, dx, dy);
    if (!viewport.has(next)) viewport.pan(dx, dy);
    if (viewport.has(next)) cursor.value = next;
  }

  private squareAt({ x, y }: Position): Square | null {
    const { viewport } = this.surface;
    const toScreen = this.toScreen();
    const frame = viewport.frame.value;
    if (!toScreen || !frame) return null;
    const at = new DOMPoint(x, y).matrixTransform(toScreen.inverse());
    const square = shifted(frame.origin, BigInt(Math.floor(at.x)), BigInt(Math.floor(at.y)));
    return viewport.has(square) ? square : null;
  }

  private drag(from: Position, to: Position): void {
    if (this.click) {
      const hasLeft = !isSame(this.click.square, this.squareAt(to));
      const slip = this.surface.viewport.window.value ? SHORTEST_DRAG_PIXELS : LONGEST_SLIP_PIXELS;
      if (!hasLeft || distance(this.click, to) <= slip) return;
      this.click = undefined;
    }
    const pixelsPerSquare = this.toScreen()?.a ?? 1;
    const dx = Math.round((to.x - from.x) / pixelsPerSquare);
    const dy = Math.round((to.y - from.y) / pixelsPerSquare);
    if (dx === 0 && dy === 0) return;
    from.x += dx * pixelsPerSquare;
    from.y += dy * pixelsPerSquare;
    this.surface.viewport.pan(BigInt(-dx), BigInt(dy));
  }

  private pinch(from: Position, other: Position, to: Position): void {
    const factor = distance(from, other) / Math.max(distance(to, other), 1);
    if (Math.max(factor, 1 / factor) < ZOOM_STEP) return;
    from.x = to.x;
    from.y = to.y;
    const between = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    this.surface.viewport.zoom(factor, this.squareAt(between));
  }
}

function isADoubleClick(first: Click, second: Click): boolean {
  const isNear =
    isSame(first.square, second.square) || distance(first, second) <= DOUBLE_CLICK.pixels;
  return isNear && second.time - first.time < DOUBLE_CLICK.milliseconds;
}

function distance(a: Position, b: Position): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
