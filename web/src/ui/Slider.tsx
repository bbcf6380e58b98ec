// A slider that a swipe across it does not move. A browser moves its own as soon as a finger lands
// on it, even if that finger then scrolls the page.

import { useRef } from "preact/hooks";

/** A finger that has gone this far sideways without scrolling means the slider. */
const SHORTEST_SLIDE_PIXELS = 20;

interface Props {
  label: string;
  last: number;
  value: number;
  onSlide(value: number): void;
}

/** A finger of which it is not yet known that it means the slider. */
interface Finger {
  startX: number;
  /** Where the browser has put the slider for it. */
  wanted?: number;
}

export function Slider({ label, last, value, onSlide }: Props) {
  const finger = useRef<Finger | undefined>(undefined);

  function obeyTheFinger(): void {
    const wanted = finger.current?.wanted;
    finger.current = undefined;
    if (wanted !== undefined) onSlide(wanted);
  }

  function onInput(input: HTMLInputElement): void {
    if (!finger.current) {
      onSlide(input.valueAsNumber);
      return;
    }
    finger.current.wanted = input.valueAsNumber;
    input.valueAsNumber = value;
  }

  function forgetTheFinger(): void {
    finger.current = undefined;
  }

  // A touch that scrolls sends no more pointer events, but still sends its end.
  return (
    <input
      type="range"
      aria-label={label}
      min={0}
      max={last}
      value={value}
      onInput={(event) => onInput(event.currentTarget)}
      onPointerDown={(event) => {
        finger.current = event.pointerType === "mouse" ? undefined : { startX: event.x };
      }}
      onPointerMove={(event) => {
        const startX = finger.current?.startX ?? event.x;
        if (Math.abs(event.x - startX) > SHORTEST_SLIDE_PIXELS) obeyTheFinger();
      }}
      onPointerUp={obeyTheFinger}
      onTouchEnd={forgetTheFinger}
      onTouchCancel={forgetTheFinger}
    />
  );
}
