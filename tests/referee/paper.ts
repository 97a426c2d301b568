// A page as it comes out of a printer: a PDF, read back as pixels and as text.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";

const jsQR: typeof import("jsqr").default = createRequire(import.meta.url)("jsqr");

const dotsPerInch = 100;
const poppler = (tool: string, pdf: Buffer, ...args: string[]) =>
  execFileSync(tool, args, { input: pdf, maxBuffer: 1 << 26 });

/** A page in black and white, one byte a dot. */
interface Print {
  width: number;
  height: number;
  dots: Buffer;
}

function decode(print: Print, left: number, top: number, width: number, height: number): string[] {
  const rgba = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const shade = (print.dots[(top + y) * print.width + left + x] ?? 255) > 127 ? 255 : 0;
      rgba.fill(shade, (y * width + x) * 4, (y * width + x + 1) * 4);
    }
  }
  const found = jsQR(rgba, width, height, { inversionAttempts: "dontInvert" });
  return found ? [found.data] : [];
}

export class Printout {
  /** The text of each page, with single spaces. */
  readonly pages: string[];

  private constructor(readonly pdf: Buffer) {
    const pages = poppler("pdftotext", pdf, "-raw", "-", "-").toString().split("\f").slice(0, -1);
    this.pages = pages.map((text) => text.replace(/\s+/g, " "));
  }

  static async of(page: Page): Promise<Printout> {
    await page.evaluate(() => document.fonts.ready);
    return new Printout(await page.pdf({ preferCSSPageSize: true }));
  }

  /** "A4" or "letter". */
  get paper(): string | undefined {
    return /Page size:.*\((\w+)\)/.exec(poppler("pdfinfo", this.pdf, "-").toString())?.[1];
  }

  /** The QR codes of a page (from 0), in reading order. The decoder takes one at a time, so it is cut in a grid. */
  codesOn(index: number, columns = 1, rows = 1): string[] {
    const print = this.render(index);
    const dots = (millimetres: number) => (millimetres / 25.4) * dotsPerInch;
    const [width, height] = [dots(186) / columns, dots(245) / rows];
    return Array.from({ length: columns * rows }, (_, cell) => {
      const left = (print.width - dots(186)) / 2 + (cell % columns) * width;
      const top = dots(12) + Math.floor(cell / columns) * height;
      return decode(print, Math.round(left), Math.round(top), Math.round(width), Math.round(height));
    }).flat();
  }

  private render(index: number): Print {
    const page = `${index + 1}`;
    const image = poppler("pdftoppm", this.pdf, "-gray", "-r", `${dotsPerInch}`, "-f", page, "-l", page, "-");
    const [header = "", width, height] =
      /^P5\s(\d+) (\d+)\s255\s/.exec(image.toString("latin1", 0, 30)) ?? [];
    return { width: Number(width), height: Number(height), dots: image.subarray(header.length) };
  }
}

/** The text of whatever is cut off by the box that holds it. */
export function clippedOn(page: Page): Promise<string[]> {
  return page
    .locator(".paper-body, .cut-outs > div, .rules-columns, .card-words, .guide-text")
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
        .map((box) => `${box.className}: ${box.textContent?.slice(0, 40)}`),
    );
}
