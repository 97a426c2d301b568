import { standalonePage } from "../../../lib/standalone";

/** A page that needs nothing else, made of what this one has already loaded. */
export function savedSheets(title: string, sheets: Element): Blob {
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]);
  // The font's file is on the server.
  const styles = rules.filter((rule) => !(rule instanceof CSSFontFaceRule)).map(({ cssText }) => cssText);
  const copy = sheets.cloneNode(true) as Element;
  // A file would outlive the game, and private notes must not.
  for (const note of copy.querySelectorAll(".care-note")) note.remove();
  const body = `<main class="filled">${copy.innerHTML}</main>`;
  return standalonePage({ title, styles: styles.join("\n"), body });
}
