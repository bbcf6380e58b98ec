// The header, and the view that is open.

import { change } from "./address/history";
import { linkTo } from "./address/link";
import { VIEWS, type View, view } from "./address/view";
import { Check } from "./check/Check";
import { isDragging } from "./check/drop";
import { Cover } from "./cover/Cover";
import { Play } from "./play/Play";
import { capitalised } from "./ui/words";

/** Each view is shown by one component. */
const SCREENS = { cover: Cover, play: Play, check: Check };

export function App() {
  const Open = SCREENS[view.value];
  return (
    <>
      <header>
        <h1>
          <svg viewBox="0 0 2 2" aria-hidden="true">
            <path d="M0 0h1v1h1v1H0z" fill="#3a7cb8" />
            <path d="M1.2 0H2v.8h-.8z" fill="#f5aa38" />
          </svg>
          chess <span>Boards covered by L-trominoes</span>
        </h1>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <Tab key={name} name={name} />
          ))}
        </nav>
      </header>
      <main data-view={view.value} class={isDragging.value ? "dragging" : ""}>
        <Open />
      </main>
    </>
  );
}

/** A tab changes only the view, so the fields keep their text. */
function Tab({ name }: { name: View }) {
  const onClick = (event: MouseEvent) => {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (opensElsewhere) return;
    event.preventDefault();
    change(() => {
      view.value = name;
    });
  };
  return (
    <a
      href={linkTo(name)}
      aria-current={view.value === name ? "page" : undefined}
      onClick={onClick}
    >
      {capitalised(name)}
    </a>
  );
}
