import { language } from "../../../lib/messages/messages";

/** A page that needs nothing else, made of what this one has already loaded. */
export function savedSheets(title: string, sheets: Element): Blob {
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]);
  // The font's file is on the server.
  const styles = rules.filter((rule) => !(rule instanceof CSSFontFaceRule)).map(({ cssText }) => cssText);
  const copy = sheets.cloneNode(true) as Element;
  // A file would outlive the game, and private notes must not.
  for (const note of copy.querySelectorAll(".care-note")) note.remove();
  const heading = Object.assign(document.createElement("title"), { textContent: title });
  const page = `<!doctype html>
<html lang="${language()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${heading.outerHTML}
<style>${styles.join("\n")}</style>
</head>
<body><main class="filled">${copy.innerHTML}</main></body>
</html>
`;
  return new Blob([page], { type: "text/html" });
}
