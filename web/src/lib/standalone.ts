// For pages that are saved as one file, and open with no server.

import { h, render, type VNode } from "preact";
import { transfer } from "./http";
import { language } from "./messages/messages";

/** The browser does the escaping. */
export function markup(node: VNode): string {
  const holder = document.createElement("div");
  render(node, holder);
  return holder.innerHTML;
}

async function dataUrl(path: string): Promise<string> {
  const blob = await (await transfer(path)).blob();
  const reader = new FileReader();
  return new Promise((done) => {
    reader.onload = () => done(String(reader.result));
    reader.readAsDataURL(blob);
  });
}

export async function stylesWithFonts(address: string): Promise<string> {
  let styles = await (await transfer(address)).text();
  for (const font of new Set(styles.match(/\/assets\/[\w.-]+\.woff2/g))) {
    styles = styles.replaceAll(font, await dataUrl(font));
  }
  return styles;
}

interface StandalonePage {
  title: string;
  styles: string;
  /** As markup. */
  body: string;
  runsScripts?: boolean;
}

/** Whatever the file holds, it can reach nothing outside itself. */
const policy = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";
const withScripts = `${policy}; script-src 'unsafe-inline'; img-src data: blob:`;

export function standalonePage({ title, styles, body, runsScripts }: StandalonePage): Blob {
  const page = `<!doctype html>
<html lang="${language()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${runsScripts ? withScripts : policy}">
${markup(h("title", null, title))}
<style>${styles}</style>
</head>
<body>
${body}
</body>
</html>
`;
  return new Blob([page], { type: "text/html" });
}
