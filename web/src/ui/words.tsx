// Small parts of messages. Users' text only ever goes into the page as text.

/** The library's messages start in lower case, and most have no full stop. */
export function sentence(message: string): string {
  return capitalised(message) + (message.endsWith(".") ? "" : ".");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** A message as a sentence, with what it quotes between backticks as code. */
export function Message({ text }: { text: string | undefined }) {
  if (!text) return null;
  const parts = sentence(text).split("`");
  return parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}
