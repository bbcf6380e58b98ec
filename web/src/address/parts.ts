// Reads the parts of a link, such as `k=3`, and notes each that is left out.

import { attempt } from "../library/library";

/** A link that is copied from a text may end in that text's punctuation, quotes or brackets. */
const TRAILING = /[\s.,;:!?"'”’»>\]}]+$/;

export class Parts {
  private readonly texts = new Map<string, string>();
  readonly complaints: string[] = [];

  constructor(hash: string, known: string[]) {
    for (const [name, text] of new URLSearchParams(tidied(hash.slice(1)))) {
      if (!known.includes(name)) this.leaveOut(name, "the page has no such part");
      else if (this.texts.has(name)) this.leaveOut(`${name}=${text}`, "it may be given only once");
      else this.texts.set(name, text);
    }
  }

  text(name: string): string | undefined {
    return this.texts.get(name);
  }

  /** The part's value, unless it is missing or `parse` throws. */
  read<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    const text = this.texts.get(name);
    if (text === undefined) return undefined;
    const { value, problem } = attempt(() => parse(text));
    if (problem) this.leaveOut(name, problem);
    return value;
  }

  /** Leaves out those of these parts that the link has. */
  refuse(names: string[], why: string): void {
    for (const name of names) {
      if (this.texts.delete(name)) this.leaveOut(name, why);
    }
  }

  private leaveOut(name: string, why: string): void {
    this.complaints.push(`the link’s \`${name}\` is left out: ${why}`);
  }
}

/** The link without what mail, chat and HTML have added. */
function tidied(link: string): string {
  const decoded = attempt(() => decodeURIComponent(link)).value ?? link;
  let text = decoded.replace(/&(amp;)+/g, "&").replace(TRAILING, "");
  // The bracket in `hole=(4,6)` is the link's own.
  while (text.endsWith(")") && text.split(")").length > text.split("(").length) {
    text = text.slice(0, -1).replace(TRAILING, "");
  }
  return text;
}
