// The view that judges files, and draws them with their faults.

import { Blank, Screen } from "../ui/Screen";
import { Message } from "../ui/words";
import { Inputs } from "./Inputs";
import { Marks } from "./Marks";
import { jobs } from "./marking";
import { PictureTools } from "./PictureTools";
import { CANCELLED, drawAgain, picture } from "./picture";
import { firstProblem, markingOfFiles, openRow, refusal } from "./state";
import { Verdict } from "./Verdict";

export function Check() {
  return (
    <Screen
      picture={<Picture />}
      answer={<Verdict />}
      problem={refusal.value ?? firstProblem.value}
      jobs={jobs}
      progress={<Progress />}
    >
      <Inputs />
      <Marks />
    </Screen>
  );
}

function Picture() {
  const image = picture.value?.value;
  if (image) {
    return (
      <div class="with-tools">
        <img class="stage" src={image.url} alt="The file’s tiles, with its faults marked" />
        <PictureTools image={image} />
      </div>
    );
  }
  return (
    <Blank>
      <span>
        <Message text={whyThereIsNoPicture()} />{" "}
        {picture.value?.problem === CANCELLED && (
          <button type="button" onClick={drawAgain}>
            Draw it
          </button>
        )}
      </span>
    </Blank>
  );
}

function whyThereIsNoPicture(): string {
  const row = openRow.value;
  if (!row) {
    return "Drop your chess.ps here, or what your program printed, or the folder of a whole class. Files never leave your browser.";
  }
  if (!row.outcome.value) return "This has no verdict yet.";
  return picture.value?.problem ? `There is no picture: ${picture.value.problem}` : "";
}

function Progress() {
  const { rows, unchecked, current } = markingOfFiles.value;
  if (!current.value) return null;
  const number = rows.length - unchecked.value.length + 1;
  return (
    <>
      file {number} of {rows.length}, <bdi>{current.value.submission.path}</bdi>
    </>
  );
}
