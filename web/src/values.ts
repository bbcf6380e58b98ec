// Reads the numbers in fields and links. Each error says what would be right.

import { contains, sizeText, whole } from "./geometry";
import type { Size, Square } from "./protocol";

const HIGHEST_ORDER = 63n;

/** The whole numbers in `4,6`, `(4, 6)` or `9x5`, or none if there is anything else. */
export function numbers(text: string): bigint[] {
  const words = text
    .replace(/^\s*\(|\)\s*$/g, "")
    .trim()
    .split(/\s*[,x×]\s*|\s+/i);
  return words.every((word) => /^\d{1,30}$/.test(word)) ? words.map(BigInt) : [];
}

export function wholeNumber(name: string, text: string, least: bigint, most: bigint): bigint {
  const [number, other] = numbers(text);
  if (number === undefined || other !== undefined || number < least || number > most) {
    throw new Error(`the ${name} must be a whole number from ${least} to ${most}`);
  }
  return number;
}

export function sizeOfOrder(text: string): Size {
  const side = 1n << wholeNumber("order", text, 0n, HIGHEST_ORDER);
  return { width: side, height: side };
}

export function side(name: string, text: string, most = 1n << HIGHEST_ORDER): bigint {
  return wholeNumber(name, text, 1n, most);
}

/** `7`, or `9x5` for 9 wide and 5 high. */
export function size(text: string, most?: bigint): Size {
  const [width, height = width, other] = numbers(text);
  if (width === undefined || other !== undefined)
    throw new Error("the size must be N or WxH, such as 8 or 9x5");
  return { width: side("width", `${width}`, most), height: side("height", `${height}`, most) };
}

export function pair(name: string, text: string): Square {
  const [x, y, other] = numbers(text);
  if (x === undefined || y === undefined || other !== undefined) {
    throw new Error(`the ${name} must be two whole numbers, such as 4,6`);
  }
  return { x, y };
}

export function square(name: string, text: string, board: Size): Square {
  const given = pair(name, text);
  if (!contains(whole(board), given)) {
    const range = `0,0 to ${board.width - 1n},${board.height - 1n}`;
    throw new Error(`the ${name} is off the ${sizeText(board)} board: squares run from ${range}`);
  }
  return given;
}

export function hole(text: string, board: Size): Square | null {
  return /^\s*(none)?\s*$/i.test(text) ? null : square("hole", text, board);
}
