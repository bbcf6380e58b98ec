// What every view looks like: a picture, the answer under it, and a panel of controls. Only the
// answer and the panel scroll, so an answer is always in view and moves no button.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { linkNotice } from "../address/history";
import type { Jobs } from "../library/jobs";
import { Licences } from "./Licences";
import { Message } from "./words";

interface Props {
  picture: ComponentChildren;
  answer: ComponentChildren;
  /** Why the user's last action or one of the fields is refused. */
  problem: string | undefined;
  jobs: Jobs;
  progress?: ComponentChildren;
  children: ComponentChildren;
}

export function Screen({ picture, answer, problem, jobs, progress, children }: Props) {
  return (
    <>
      <div class="picture">
        {picture}
        <Busy jobs={jobs} progress={progress} />
      </div>
      <Answer>
        <p class="problem" role="alert">
          <Message text={problem ?? linkNotice.text.value} />
        </p>
        {answer}
      </Answer>
      <div class="panel">
        {children}
        <Licences />
      </div>
    </>
  );
}

/** A long answer scrolls, and each new one is shown from its start. */
function Answer({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new MutationObserver(() => box.current?.scrollTo(0, 0));
    const anyChange = { subtree: true, childList: true, characterData: true };
    if (box.current) observer.observe(box.current, anyChange);
    return () => observer.disconnect();
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div ref={box} class="answer" tabIndex={0}>
      {children}
    </div>
  );
}

function Busy({ jobs, progress }: Pick<Props, "jobs" | "progress">) {
  if (!jobs.isBusy.value) return null;
  return (
    <p class="busy">
      <span>Working… {progress}</span>
      <button type="button" onClick={() => jobs.cancel()}>
        Cancel
      </button>
    </p>
  );
}

/** Stands where a picture would. */
export function Blank({ children }: { children: ComponentChildren }) {
  return <p class="stage blank">{children}</p>;
}
