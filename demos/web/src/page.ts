// The elements of index.html.

export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export function setText(id: string, text: string): void {
  const target = element(id);
  if (target.textContent !== text) target.textContent = text;
}

/** Shows what went wrong, until it is clicked or cleared with no text. */
export function complain(text = ""): void {
  setText("message", text);
  element("message").hidden = text === "";
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** "wallRun" as "Wall run". */
export function label(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/g, (big) => ` ${big.toLowerCase()}`);
}
