// The view that shows a covered board.

import { change } from "../address/history";
import { BoardFields } from "../board/BoardFields";
import { Stage } from "../board/Stage";
import { firstProblem, lastStep, obstacle } from "../board/state";
import type { Style } from "../library/types";
import { Select, Tick } from "../ui/Field";
import { Blank, Screen } from "../ui/Screen";
import { Message } from "../ui/words";
import { jobs, refusal } from "./download";
import { MoveAround } from "./MoveAround";
import { marks, surface } from "./pointer";
import { Reading } from "./Reading";
import { Save } from "./Save";
import { Steps } from "./Steps";
import { caption, chosenStyle, drawing, labels, style } from "./state";

export function Cover() {
  return (
    <Screen
      picture={<Picture />}
      answer={<Answer />}
      problem={refusal.value ?? firstProblem.value}
      jobs={jobs}
    >
      <BoardFields />
      <Steps />
      <Look />
      <MoveAround />
      <Save />
      <p id="gestures" class="help">
        Click a square to move the hole. Drag to pan, and scroll or pinch to zoom. On the board,
        arrows move, Enter clicks, and + and − zoom.
      </p>
    </Screen>
  );
}

function Picture() {
  if (!drawing.value) return <Blank>There is no board while its size is wrong.</Blank>;
  return (
    <Stage
      id="cover-stage"
      label="Covered board"
      surface={surface}
      drawing={drawing.value}
      marks={marks}
    />
  );
}

function Answer() {
  return (
    <>
      <Reading />
      <p class="news" role="status">
        <Message text={obstacle.value ?? caption.value} />
      </p>
    </>
  );
}

function Look() {
  const styles = [
    { value: "classic", label: "Classic" },
    { value: "level", label: "By level", isDisabled: lastStep.value === null },
    { value: "type", label: "By type" },
    { value: "outline", label: "Outline" },
  ];
  const chooseStyle = (chosen: string) =>
    change(() => {
      chosenStyle.value = chosen as Style;
    });
  const switchLabels = (isOn: boolean) =>
    change(() => {
      labels.value = isOn;
    });
  return (
    <div class="row">
      <Select label="Style" value={style.value} choices={styles} onChoose={chooseStyle} />
      <Tick label="Labels" isOn={labels.value} onSwitch={switchLabels} />
    </div>
  );
}
