// Links to the games on other boards, so that a game is found again after its hole has moved.

import { change, open } from "../address/history";
import { nameOf } from "../board/geometry";
import { Section } from "../ui/Section";
import { count } from "../ui/words";
import { games, tilesAfter } from "./games";
import { board } from "./state";

export function OtherGames() {
  const current = board.value && nameOf(board.value);
  const all = [...games.value].map(([name, moves]) => ({ name, laid: tilesAfter(moves).length }));
  const others = all.filter(({ name, laid }) => name !== current && laid > 0);
  if (others.length === 0) return null;
  return (
    <Section title="Your other games">
      {others.map(({ name, laid }) => (
        <GameLink key={name} name={name} laid={laid} />
      ))}
    </Section>
  );
}

function GameLink({ name, laid }: { name: string; laid: number }) {
  const link = `#view=play&${name}`;
  const parts = new URLSearchParams(name);
  const onClick = (event: MouseEvent) => {
    event.preventDefault();
    change(() => open(link));
  };
  return (
    <a class="game" href={link} onClick={onClick}>
      {parts.get("n")?.replace("x", "×")}, hole {parts.get("hole")}: {count(laid, "tile")}
    </a>
  );
}
