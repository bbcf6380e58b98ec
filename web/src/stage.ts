// Shows the library's SVG of a board, and turns mouse, touch and keys into its squares.

import { contains, middle, shifted } from "./geometry";
import type { Bytes, Frame, Square } from "./protocol";

export interface Actions {
  /** The pointer or the keyboard's cursor is now on this square, or on none. */
  point(square: Square | null): void;
  pick(square: Square): void;
  /** Says whether the key meant anything. */
  key(key: string): boolean;
  /** Moves the window by so many squares. */
  pan?(dx: bigint, dy: bigint): void;
  /** Shows `factor` times as many squares across, and keeps `anchor` in its place. */
  zoom?(factor: number, anchor: Square | null): void;
}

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
/** A press that moves less is a click. */
const PIXELS_OF_A_DRAG = 6;
const ZOOM_STEP = 1.25;

export class Stage {
  cursor: Square | null = null;
  private frame: Frame | null = null;
  /** The part of the SVG whose unit is a square. */
  private squares: SVGGElement | null = null;
  private readonly marker = document.createElementNS("http://www.w3.org/2000/svg", "path");
  /** Where each finger or button was when it last moved the board. */
  private readonly presses = new Map<number, Position>();
  private isDragging = false;
  private wheelTurns = 0;

  constructor(
    readonly root: HTMLElement,
    private readonly actions: Actions,
  ) {
    root.addEventListener("pointerdown", (event) => this.press(event));
    root.addEventListener("pointermove", (event) => this.move(event));
    root.addEventListener("pointerup", (event) => this.release(event));
    root.addEventListener("pointercancel", () => this.presses.clear());
    root.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "mouse" && this.point(null),
    );
    root.addEventListener("keydown", (event) => this.key(event) && event.preventDefault());
    root.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
  }

  /** `svg` is the library's own, and holds no text of the user's. */
  show(svg: Bytes, frame: Frame): void {
    this.root.innerHTML = new TextDecoder().decode(svg);
    this.squares = this.root.querySelector("g[clip-path]");
    // The marker gets a layer of its own, so that moving it does not paint the tiles again.
    let layer: Element = this.marker;
    for (let it: Element | null = this.squares; it && it !== this.root; it = it.parentElement) {
      const empty = it.cloneNode() as Element;
      empty.append(layer);
      layer = empty;
    }
    layer.ariaHidden = "true";
    this.root.append(layer);
    this.frame = frame;
    this.point(this.cursor && contains(frame, this.cursor) ? this.cursor : null);
  }

  clear(): void {
    this.root.replaceChildren();
    this.frame = null;
  }

  /** Draws a line around `squares`, on top of the picture. */
  mark(squares: Square[], className = ""): void {
    const origin = this.frame?.origin ?? { x: 0n, y: 0n };
    this.marker.setAttribute("d", outline(squares.map((it) => shifted(it, -origin.x, -origin.y))));
    this.marker.setAttribute("class", `mark ${className}`);
  }

  private point(square: Square | null): void {
    this.cursor = square;
    this.actions.point(square);
  }

  private squareAt({ x, y }: Position): Square | null {
    const toScreen = this.squares?.getScreenCTM();
    if (!toScreen || !this.frame) return null;
    const at = new DOMPoint(x, y).matrixTransform(toScreen.inverse());
    const square = shifted(this.frame.origin, BigInt(Math.floor(at.x)), BigInt(Math.floor(at.y)));
    return contains(this.frame, square) ? square : null;
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.root.setPointerCapture(event.pointerId);
    this.presses.set(event.pointerId, { x: event.x, y: event.y });
    this.isDragging = this.presses.size > 1;
  }

  private move(event: PointerEvent): void {
    const from = this.presses.get(event.pointerId);
    const other = [...this.presses.values()].find((it) => it !== from);
    if (!from || !this.actions.pan) this.point(this.squareAt(event));
    else if (other) this.pinch(from, other, event);
    else this.drag(from, event);
  }

  private drag(from: Position, to: Position): void {
    this.isDragging ||= distance(from, to) > PIXELS_OF_A_DRAG;
    const pixels = this.squares?.getScreenCTM()?.a ?? 1;
    const [dx, dy] = [Math.round((to.x - from.x) / pixels), Math.round((to.y - from.y) / pixels)];
    if (!this.isDragging || (dx === 0 && dy === 0)) return;
    from.x += dx * pixels;
    from.y += dy * pixels;
    this.actions.pan?.(BigInt(-dx), BigInt(dy));
  }

  private pinch(from: Position, other: Position, to: Position): void {
    const factor = distance(from, other) / Math.max(distance(to, other), 1);
    if (Math.max(factor, 1 / factor) < ZOOM_STEP) return;
    Object.assign(from, { x: to.x, y: to.y });
    this.actions.zoom?.(
      factor,
      this.squareAt({ x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 }),
    );
  }

  private release(event: PointerEvent): void {
    const square = this.squareAt(event);
    if (!this.presses.delete(event.pointerId) || this.isDragging || !square) return;
    this.point(square);
    this.actions.pick(square);
  }

  private wheel(event: WheelEvent): void {
    if (!this.actions.zoom) return;
    event.preventDefault();
    // A touchpad sends many small turns, and a mouse one large one.
    this.wheelTurns += event.deltaY / 60;
    if (Math.abs(this.wheelTurns) < 1) return;
    this.actions.zoom(ZOOM_STEP ** Math.sign(this.wheelTurns), this.squareAt(event));
    this.wheelTurns = 0;
  }

  private key({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (!this.frame || ctrlKey || metaKey || altKey) return false;
    const arrow = ARROWS[key];
    if (arrow) {
      const next = this.cursor ? shifted(this.cursor, ...arrow) : middle(this.frame);
      if (contains(this.frame, next)) this.point(next);
      else this.actions.pan?.(...arrow);
    } else if (key === "Enter" || key === " ") {
      if (this.cursor) this.actions.pick(this.cursor);
    } else {
      return this.actions.key(key.toLowerCase());
    }
    return true;
  }
}

function distance(a: Position, b: Position): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** An SVG path around one square, or around a tile's three with the central one first. */
function outline([centre, beside, over]: Square[]): string {
  if (!centre) return "";
  if (!beside || !over) return `M${centre.x} ${centre.y}h1v1h-1z`;
  const [dx, dy] = [beside.x - centre.x, over.y - centre.y];
  const corner = shifted(centre, dx < 0n ? 1n : 0n, dy < 0n ? 1n : 0n);
  return `M${corner.x} ${corner.y}h${2n * dx}v${dy}h${-dx}v${dy}h${-dx}z`;
}
