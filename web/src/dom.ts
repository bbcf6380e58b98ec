// Small helpers for the document. Users' text only ever goes in as text.

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export const field = (id: string) => byId<HTMLInputElement>(id);

export function element(
  tag: string,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

/** Runs `action` when a field changes. If that throws, the field is marked and the page says why. */
export function onChange(id: string, action: (text: string) => void | Promise<void>): void {
  field(id).addEventListener("change", async () => {
    clearProblem();
    try {
      await action(field(id).value);
    } catch (error) {
      showProblem((error as Error).message);
      field(id).setAttribute("aria-invalid", "true");
    }
  });
}

export function showProblem(message: string): void {
  byId("problem").textContent = sentence(message);
}

export function clearProblem(): void {
  byId("problem").textContent = "";
  for (const it of document.querySelectorAll("[aria-invalid]")) it.removeAttribute("aria-invalid");
}

/** The library's messages start in lower case, and most have no full stop. */
export function sentence(message: string): string {
  return message.charAt(0).toUpperCase() + message.slice(1) + (message.endsWith(".") ? "" : ".");
}

export function count(number: number | bigint, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${Number(number) === 1 ? "" : "s"}`;
}

export function save(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
