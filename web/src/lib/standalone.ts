// For pages that are saved as one file, and open with no server.
import { render, type VNode } from "preact";
import { transfer } from "./http";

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
