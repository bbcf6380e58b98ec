// Links to the games on other boards, so that a game is found again after its hole has moved.

import { computed } from "@preact/signals";
import { change, open } from "../address/history";
import { nameOf } from "../board/geometry";
import { useFocusHandover } from "../ui/focus";
import { Section } from "../ui/Section";
import { TemporaryButton } from "../ui/TemporaryButton";
import { count } from "../ui/words";
import { games, tilesAfter } from "./games";
import { board, position } from "./state";

const others = computed(() => {
  const current = board.value && nameOf(board.value);
  const all = [...games.value].map(([name, moves]) => ({ name, laid: tilesAfter(moves).length }));
  return all.filter(({ name, laid }) => name !== current && laid > 0);
});

export function OtherGames() {
  if (others.value.length === 0) return null;
  return (
    <Section title="Your other games">
      {others.value.map(({ name, laid }) => (
        <GameLink key={name} name={name} laid={laid} />
      ))}
    </Section>
  );
}

/** An empty board would look like a lost game. */
export function LatestGame() {
  const latest = others.value.at(-1);
  const wasPlayedLast = latest?.name === [...games.value.keys()].at(-1);
  if (!latest || !wasPlayedLast || position.value?.tiles.length) return null;
  return (
    <p>
      Your game is on another board.{" "}
      <TemporaryButton onClick={() => change(() => open(linkToGame(latest.name)))}>
        Go back to it
      </TemporaryButton>
    </p>
  );
}

const linkToGame = (name: string) => `#view=play&${name}`;

function GameLink({ name, laid }: { name: string; laid: number }) {
  const link = linkToGame(name);
  const parts = new URLSearchParams(name);
  const onClick = (event: MouseEvent) => {
    event.preventDefault();
    change(() => open(link));
  };
  return (
    <a ref={useFocusHandover()} class="game" href={link} onClick={onClick}>
      {parts.get("n")?.replace("x", "×")}, hole {parts.get("hole")}: {count(laid, "tile")}
    </a>
  );
}
