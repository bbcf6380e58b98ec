// A box that scrolls, and says so while there is more below. A phone shows no scroll bar.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** Less than this is only padding. */
const PIXELS_OF_MORE = 12;
/** The button scrolls by this share of the box, so that the last line stays in view. */
const SHARE_PER_CLICK = 0.7;

interface Props {
  /** The box's class, and its place on the screen. */
  name: "answer" | "panel";
  children: ComponentChildren;
}

export function Scroller({ name, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  const isTheAnswer = name === "answer";

  function measure(): void {
    if (!box.current) return;
    const { scrollHeight, scrollTop, clientHeight } = box.current;
    setHasMore(scrollHeight - scrollTop - clientHeight > PIXELS_OF_MORE);
  }

  useEffect(() => {
    if (!box.current) return;
    const sizes = new ResizeObserver(measure);
    const contents = new MutationObserver(() => {
      // Each new answer is shown from its start.
      if (isTheAnswer) box.current?.scrollTo(0, 0);
      measure();
    });
    sizes.observe(box.current);
    contents.observe(box.current, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["open"],
    });
    return () => {
      sizes.disconnect();
      contents.disconnect();
    };
  }, []);

  const scrollOn = () => box.current?.scrollBy(0, SHARE_PER_CLICK * box.current.clientHeight);
  return (
    <div class="scroller" style={{ gridArea: name }}>
      {/* The keyboard must be able to scroll the answer, which may hold no control. */}
      <div ref={box} class={name} tabIndex={isTheAnswer ? 0 : undefined} onScroll={measure}>
        {children}
      </div>
      {hasMore && (
        <button type="button" class="more" tabIndex={-1} onClick={scrollOn}>
          More ↓
        </button>
      )}
    </div>
  );
}
