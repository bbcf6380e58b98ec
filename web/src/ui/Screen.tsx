// What every view looks like: a picture, the answer under it, and a panel of controls. Only the
// answer and the panel scroll, so an answer is always in view and moves no button.

import type { ComponentChildren } from "preact";
import { linkNotice } from "../address/history";
import type { Jobs } from "../library/jobs";
import { Licences } from "./Licences";
import { Scroller } from "./Scroller";
import { TemporaryButton } from "./TemporaryButton";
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
      <Scroller name="answer">
        <p class="problem" role="alert">
          <Message text={problem ?? linkNotice.value} />
        </p>
        {answer}
      </Scroller>
      <Scroller name="panel">
        {children}
        <Licences />
      </Scroller>
    </>
  );
}

function Busy({ jobs, progress }: Pick<Props, "jobs" | "progress">) {
  if (!jobs.isBusy.value) return null;
  return (
    <p class="busy">
      <span>Working… {progress}</span>
      <TemporaryButton onClick={() => jobs.cancel()}>Cancel</TemporaryButton>
    </p>
  );
}

/** Stands where a picture would. */
export function Blank({ children }: { children: ComponentChildren }) {
  return <p class="stage blank">{children}</p>;
}
