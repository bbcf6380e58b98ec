// Shows the library's SVG of a board, with marks on top, and takes gestures.

import type { ReadonlySignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import type { Square } from "../library/types";
import { shifted } from "./geometry";
import { Gestures, type Surface } from "./gestures";

/** A line around one square, or around a tile's three with the central one first. */
export interface Mark {
  squares: Square[];
  look: "plain" | "preview" | "blocked" | "hint";
}

interface Props {
  id: string;
  label: string;
  surface: Surface;
  /** The library's own SVG, which holds no text of the user's. */
  svg: string;
  marks: ReadonlySignal<Mark[]>;
  onRightClick?: () => void;
}

export function Stage({ id, label, surface, svg, marks, onRightClick }: Props) {
  const squares = useRef<SVGGElement>(null);
  const gestures = useMemo(
    () => new Gestures(surface, () => squares.current?.getScreenCTM()),
    [surface],
  );
  const { viewBox, transform } = coordinatesOf(svg);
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
      <div id={id} dangerouslySetInnerHTML={{ __html: svg }} />
      {/* The marks have a layer of their own, so that moving one does not paint the tiles again. */}
      <svg viewBox={viewBox} aria-hidden="true">
        <g ref={squares} transform={transform}>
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
    return <path key={look} class={`mark ${look}`} d={outline(inFrame)} />;
  });
}

/** The picture's box, and its two transforms, after which the unit is a square. */
function coordinatesOf(svg: string) {
  const start = svg.slice(0, svg.indexOf("clip-path"));
  const transforms = [...start.matchAll(/<g transform="(.*?)"/g)].map((found) => found[1]);
  return { viewBox: /viewBox="(.*?)"/.exec(start)?.[1], transform: transforms.join(" ") };
}

function outline([centre, beside, over]: Square[]): string {
  if (!centre) return "";
  if (!beside || !over) return `M${centre.x} ${centre.y}h1v1h-1z`;
  const dx = beside.x - centre.x;
  const dy = over.y - centre.y;
  const corner = shifted(centre, dx < 0n ? 1n : 0n, dy < 0n ? 1n : 0n);
  return `M${corner.x} ${corner.y}h${2n * dx}v${dy}h${-dx}v${dy}h${-dx}z`;
}
