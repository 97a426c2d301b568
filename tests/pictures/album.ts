import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { root } from "../support/server";

/** The page at rest: no die in the air, no button still waiting to take taps, no passing message. */
export async function snap(page: Page): Promise<Buffer> {
  await page.evaluate(() => document.fonts.ready);
  await page.waitForTimeout(500);
  return page.screenshot({ animations: "disabled", style: ".toasts, .flash { display: none }" });
}

/** Saves a picture for the manual, with few enough colours to be small. */
export function keep(name: string, picture: Buffer): void {
  const small = execFileSync("pngquant", ["--strip", "--nofs", "--speed", "1", "256", "-"], {
    input: picture,
  });
  const folder = join(root, "docs/pictures");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.png`), small);
}

/** Phone screens in a row, drawn on a blank page. */
export async function sideBySide(blank: Page, screens: Buffer[]): Promise<Buffer> {
  const images = screens.map((screen) => `<img src="data:image/png;base64,${screen.toString("base64")}">`);
  await blank.setContent(`
    <style>
      div { display: inline-flex; gap: 16px }
      img { border: 6px solid #0d0b16; border-radius: 24px }
    </style>
    <div>${images.join("")}</div>`);
  return blank.locator("div").screenshot({ omitBackground: true });
}
