/** What the pages paint with, for any colour that an organiser picks. */
export interface Shades {
  /** Carries white and gold text, and is itself text on the light theme's parchment. */
  fill: string;
  /** Text on the dark theme's grounds. */
  pale: string;
  /** The colour itself, if it is so light that the fill can be drawn on it. */
  crest?: string;
}

// Luminances that give a contrast of 4.5 against the grounds and inks of theme.css.
const [darkestFill, lightestFill, darkestPale, darkestCrest] = [0.02, 0.085, 0.45, 0.62];

function luminance(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Mixes in as little white or black as will do. */
function within(channels: number[], least: number, most: number): string {
  const towards = luminance(channels) < least ? 255 : 0;
  let mixed = channels;
  for (let step = 1; step <= 100 && (luminance(mixed) < least || luminance(mixed) > most); step++) {
    mixed = channels.map((value) => Math.round(value + ((towards - value) * step) / 100));
  }
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** `colour` is written `#rrggbb`. */
export function shadesOf(colour: string): Shades {
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return {
    fill: within(channels, darkestFill, lightestFill),
    pale: within(channels, darkestPale, 1),
    crest: luminance(channels) >= darkestCrest ? colour : undefined,
  };
}
