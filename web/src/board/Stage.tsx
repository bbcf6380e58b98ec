// Shows the library's SVG of a board, with marks on top, and takes gestures.

import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Drawing, Square } from "../library/types";
import { shifted } from "./geometry";
import { Gestures, type Surface } from "./gestures";

/** A line around one square, or around a tile's three with the central one first. */
export interface Mark {
  squares: Square[];
  /** A `stuck` mark has a line around each of any number of squares. */
  look: "plain" | "preview" | "blocked" | "hint" | "stuck" | "blamed";
}

interface Props {
  id: string;
  label: string;
  surface: Surface;
  /** Its SVG is the library's own, and holds no text of the user's. */
  drawing: Drawing;
  marks: ReadonlySignal<Mark[]>;
  onRightClick?: () => void;
}

export function Stage({ id, label, surface, drawing, marks, onRightClick }: Props) {
  const squares = useRef<SVGGElement>(null);
  const gestures = useMemo(
    () => new Gestures(surface, () => squares.current?.getScreenCTM()),
    [surface],
  );
  useLayoutEffect(() => {
    const interrupt = (event: Event) => {
      const isOnTheBoard =
        event.type === "pointerdown" && (event.target as Element).closest(".board");
      if (!isOnTheBoard) gestures.interrupt();
    };
    const listening = new AbortController();
    addEventListener("pointerdown", interrupt, { signal: listening.signal });
    addEventListener("keydown", interrupt, { signal: listening.signal });
    return () => listening.abort();
  }, [gestures]);
  return (
    <div
      class="stage board"
      role="application"
      aria-label={label}
      aria-describedby="gestures"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes keys.
      tabIndex={0}
      onPointerDown={(event) => gestures.press(event)}
      onPointerMove={(event) => gestures.move(event)}
      onPointerUp={(event) => gestures.release(event)}
      onPointerCancel={() => gestures.forgetPresses()}
      onPointerLeave={() => gestures.leave()}
      onWheel={(event) => gestures.wheel(event)}
      onKeyDown={(event) => gestures.key(event)}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && gestures.showCursor()}
      onBlur={() => gestures.leave()}
      onContextMenu={(event) => {
        gestures.forgetPresses();
        if (!onRightClick) return;
        event.preventDefault();
        onRightClick();
      }}
    >
      <div id={id} dangerouslySetInnerHTML={{ __html: drawing.svg }} />
      {/* The marks have a layer of their own, so that moving one does not paint the tiles again. */}
      <svg viewBox={drawing.view_box} aria-hidden="true">
        <g ref={squares} transform={drawing.transform}>
          <Marks marks={marks} surface={surface} />
        </g>
      </svg>
    </div>
  );
}

function Marks({ marks, surface }: Pick<Props, "marks" | "surface">) {
  const origin = surface.viewport.frame.value?.origin;
  if (!origin) return null;
  return marks.value.map(({ squares, look }) => {
    const inFrame = squares.map((square) => shifted(square, -origin.x, -origin.y));
    const shapes = look === "stuck" ? inFrame.map((square) => [square]) : [inFrame];
    return <path key={look} class={`mark ${look}`} d={shapes.map(outline).join("")} />;
  });
}

function outline([centre, beside, over]: Square[]): string {
  if (!centre) return "";
  if (!beside || !over) return `M${centre.x} ${centre.y}h1v1h-1z`;
  const dx = beside.x - centre.x;
  const dy = over.y - centre.y;
  const corner = shifted(centre, dx < 0n ? 1n : 0n, dy < 0n ? 1n : 0n);
  return `M${corner.x} ${corner.y}h${2n * dx}v${dy}h${-dx}v${dy}h${-dx}z`;
}
