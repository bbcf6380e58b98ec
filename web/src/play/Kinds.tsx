// The choice of the next tile's type.

import { kind } from "./state";

/** L1 to L4, in the colours of the style "by type". */
const SHAPES = [
  { path: "M0 0h2v1H1v1H0z", colour: "#3a7cb8" },
  { path: "M0 0h2v2H1V1H0z", colour: "#d6e8f4" },
  { path: "M0 0h1v1h1v1H0z", colour: "#f5aa38" },
  { path: "M1 0h1v2H0V1h1z", colour: "#7e3478" },
];

export function Kinds() {
  return (
    <fieldset class="kinds" aria-label="Next tile">
      {SHAPES.map(({ path, colour }, index) => (
        <label key={path}>
          <input
            type="radio"
            name="kind"
            checked={kind.value === index + 1}
            onChange={() => {
              kind.value = index + 1;
            }}
          />
          <svg viewBox="0 0 2 2" aria-hidden="true">
            <path d={path} fill={colour} />
          </svg>
          L{index + 1}
        </label>
      ))}
    </fieldset>
  );
}
