// The view in which tiles are laid by hand.

import { useLayoutEffect } from "preact/hooks";
import { BoardFields } from "../board/BoardFields";
import { sizeText } from "../board/geometry";
import { Stage } from "../board/Stage";
import { firstProblem } from "../board/state";
import { Blank, Screen } from "../ui/Screen";
import { Section } from "../ui/Section";
import { TemporaryButton } from "../ui/TemporaryButton";
import { count, Message } from "../ui/words";
import * as actions from "./actions";
import { isStored } from "./games";
import { Kinds } from "./Kinds";
import { LatestGame, OtherGames } from "./OtherGames";
import {
  board,
  drawing,
  LONGEST_SIDE,
  marks,
  news,
  remark,
  status,
  viewport,
  wayBack,
} from "./state";

export function Play() {
  useLayoutEffect(() => {
    document.addEventListener("keydown", actions.onKey);
    return () => document.removeEventListener("keydown", actions.onKey);
  }, []);
  return (
    <Screen
      picture={<Picture />}
      answer={<Answer />}
      problem={firstProblem.value}
      jobs={actions.jobs}
    >
      <Section title="Lay the tiles">
        <Kinds />
        <div class="row">
          <Action label="Turn" onClick={actions.turn} />
          <Action label="Undo" onClick={actions.undo} />
          <Action label="Redo" onClick={actions.redo} />
          <Action label="Start again" onClick={actions.startAgain} />
        </div>
        <div class="row">
          <Action label="Can this be finished?" onClick={actions.ask} />
          <Action label="Hint" onClick={actions.hint} />
          <Action label="Finish it" onClick={actions.finish} />
        </div>
        <p id="gestures" class="help">
          Click a free square to put the tile’s corner there, and a tile to take it up. Scroll or
          pinch to zoom. R turns, U undoes and Ctrl+Y redoes. On the board, arrows move and Enter
          clicks.
        </p>
      </Section>
      <BoardFields />
      <OtherGames />
    </Screen>
  );
}

function Picture() {
  if (firstProblem.value) return <Blank>There is no board while a field is wrong.</Blank>;
  if (!drawing.value) {
    const limit = `${LONGEST_SIDE}×${LONGEST_SIDE}`;
    return <Blank>Boards up to {limit} can be played. Choose a smaller one.</Blank>;
  }
  if (!drawing.value.value) return <Blank>The stored game is damaged. Start again.</Blank>;
  return (
    <Stage
      id="play-stage"
      label="Board to play on"
      surface={actions.surface}
      drawing={drawing.value.value}
      marks={marks}
      onRightClick={actions.turn}
    />
  );
}

function Answer() {
  const way = wayBack.value;
  return (
    <>
      <p class="news" role="status">
        <Message text={news.value} />{" "}
        {way && (
          <TemporaryButton onClick={actions.goBack}>
            Go back: take up {count(way.tiles.length, "tile")}
          </TemporaryButton>
        )}
      </p>
      {remark.value && (
        <p role="status">
          <Message text={remark.value} />
        </p>
      )}
      {!isStored.value && (
        <p class="news" role="status">
          This browser does not store the game, so it ends with the page.
        </p>
      )}
      <p class="quiet" role="status">
        {status.value}
      </p>
      <Zoomed />
      <LatestGame />
    </>
  );
}

function Zoomed() {
  const window = viewport.window.value;
  if (!window) return null;
  return (
    <p>
      Zoomed in on {sizeText(window.size)} squares.{" "}
      <TemporaryButton onClick={() => viewport.show(undefined)}>
        Show the whole board
      </TemporaryButton>
    </p>
  );
}

function Action({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <button type="button" disabled={!board.value} onClick={onClick}>
      {label}
    </button>
  );
}
