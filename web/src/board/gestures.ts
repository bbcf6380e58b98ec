// Turns the mouse, fingers and keys into squares, pans and zooms.

import type { Signal } from "@preact/signals";
import type { Square } from "../library/types";
import { middle, shifted } from "./geometry";
import type { Viewport } from "./viewport";

/** What a view lets the user do on its board. */
export interface Surface {
  viewport: Viewport;
  /** The square under the mouse or the keyboard's cursor. A finger leaves none behind. */
  cursor: Signal<Square | null>;
  pick(square: Square): void;
}

/** A place on the screen, in pixels. */
interface Position {
  x: number;
  y: number;
}

const ARROWS: Record<string, [bigint, bigint]> = {
  ArrowLeft: [-1n, 0n],
  ArrowRight: [1n, 0n],
  ArrowUp: [0n, 1n],
  ArrowDown: [0n, -1n],
};
const ZOOM_KEYS: Record<string, number> = { "+": 0.5, "=": 0.5, "-": 2 };
/** A press that moves less is a click. */
const PIXELS_OF_A_DRAG = 8;
const ZOOM_STEP = 1.25;
/** A touchpad sends many small turns, and a mouse one large one. This much makes a step. */
const WHEEL_PIXELS_A_STEP = 60;

export class Gestures {
  /** Where each finger or button was when it last moved the board. */
  private readonly presses = new Map<number, Position>();
  private isDragging = false;
  private wheelPixels = 0;

  /** `toScreen` maps the frame's squares, counted from its origin, to the screen. */
  constructor(
    private readonly surface: Surface,
    private readonly toScreen: () => DOMMatrix | null | undefined,
  ) {}

  press(event: PointerEvent): void {
    // On macOS a click with Ctrl is a right click, but it also sends this press.
    if (event.button !== 0 || event.ctrlKey) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.presses.set(event.pointerId, { x: event.x, y: event.y });
    this.isDragging = this.presses.size > 1;
  }

  move(event: PointerEvent): void {
    const from = this.presses.get(event.pointerId);
    const other = [...this.presses.values()].find((press) => press !== from);
    if (!from) this.surface.cursor.value = this.squareAt(event);
    else if (other) this.pinch(from, other, event);
    else this.drag(from, event);
  }

  release(event: PointerEvent): void {
    const square = this.squareAt(event);
    if (!this.presses.delete(event.pointerId) || this.isDragging || !square) return;
    this.surface.cursor.value = event.pointerType === "touch" ? null : square;
    this.surface.pick(square);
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
    if (Math.abs(this.wheelPixels) < WHEEL_PIXELS_A_STEP) return;
    this.surface.viewport.zoom(ZOOM_STEP ** Math.sign(this.wheelPixels), this.squareAt(event));
    this.wheelPixels = 0;
  }

  /** Puts the cursor in view, if it is not there, and returns it. */
  showCursor(): Square | null {
    const { cursor, viewport } = this.surface;
    const frame = viewport.frame.value;
    if (!cursor.value || !viewport.has(cursor.value)) cursor.value = frame ? middle(frame) : null;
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
    else this.surface.pick(square);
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
    this.isDragging ||= distance(from, to) > PIXELS_OF_A_DRAG;
    const pixelsASquare = this.toScreen()?.a ?? 1;
    const dx = Math.round((to.x - from.x) / pixelsASquare);
    const dy = Math.round((to.y - from.y) / pixelsASquare);
    if (!this.isDragging || (dx === 0 && dy === 0)) return;
    from.x += dx * pixelsASquare;
    from.y += dy * pixelsASquare;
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

function distance(a: Position, b: Position): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
