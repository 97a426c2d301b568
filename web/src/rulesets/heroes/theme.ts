// The theme of the game that this page shows. Each page adopts it as it draws, before anything is named.
import type { HouseRules, Side, Term, Theme } from "../../generated/protocol";
import { adoptNames } from "../../lib/messages/terms";
import { shadesOf } from "../../lib/shades";

export type { Term, Theme };

export interface Themed {
  /** A view that an older release stored has no theme. */
  rules?: Partial<HouseRules>;
  icons?: Record<string, string>;
}

export const bookColours: Record<Side, string> = { good: "#17479e", evil: "#7d1030" };

let adopted: Themed = {};

export const currentRules = (): Partial<HouseRules> => adopted.rules ?? {};
export const currentTheme = (): Theme => adopted.rules?.theme ?? {};

/** Of an icon that this game has chosen. */
export function outlineOf(icon: string | null | undefined): string | undefined {
  return (icon && adopted.icons?.[icon]) || undefined;
}

/** For what is painted without styles. It carries white text. */
export function sideFill(side: Side): string {
  const colour = currentTheme().sides?.[side]?.colour;
  return colour ? shadesOf(colour).fill : bookColours[side];
}

function paintSide(side: Side): void {
  const colour = currentTheme().sides?.[side]?.colour;
  const shades = colour ? shadesOf(colour) : undefined;
  for (const shade of ["fill", "pale", "crest"] as const) {
    document.documentElement.style.setProperty(`--own-${side}-${shade}`, shades?.[shade] ?? "");
  }
}

/** With no view, the page is the book's. */
export function adoptTheme(view?: Themed | null): void {
  const before = adopted.rules?.theme;
  adopted = { rules: view?.rules, icons: view?.icons };
  if (adopted.rules?.theme === before) return;
  adoptNames(adopted.rules?.theme);
  paintSide("good");
  paintSide("evil");
}

/** Reads something as the book has it. */
export function withoutIcons<Result>(read: () => Result): Result {
  const own = adopted;
  adopted = {};
  const result = read();
  adopted = own;
  return result;
}
