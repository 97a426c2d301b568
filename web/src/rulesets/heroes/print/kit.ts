import type { ComponentType } from "preact";
import type { Routes } from "../../../generated/protocol";
import type { PartId, Subject } from "./printed";

export type Codes = Routes["POST /api/games/{game}/codes"]["reply"];

/** All that goes on paper. */
export interface Kit extends Subject {
  game: string;
  codes: Codes;
  /** How many players the kit is for. Badges beyond them are spares. */
  players: number;
}

/** One item of the kit, which can be left out of a printing. `Sheets` draws a `Paper` for each page. */
export interface KitPart {
  id: PartId;
  title(): string;
  /** Who it is for, or what to do with it. */
  note(): string;
  Sheets: ComponentType<{ kit: Kit }>;
  /** Whether it is ticked at first, if not in every game. */
  usual?(kit: Kit): boolean;
  /** Whether it is offered at all, if not in every game. */
  exists?(kit: Kit): boolean;
}

export const withPhones = ({ view }: Kit) => !view.rules.no_phones;

export function scanLink({ url }: Kit, code: string): string {
  return `${url}/#s=${code}`;
}

/** The props of one kind with their codes, in the order of their numbers. */
export function propsOf({ codes }: Kit, kind: "mine" | "star" | "artifact"): [string, string][] {
  const numberOf = (prop: string) => Number(prop.split(":")[1]);
  return Object.entries(codes.props)
    .filter(([prop]) => prop.startsWith(`${kind}:`))
    .sort(([a], [b]) => numberOf(a) - numberOf(b));
}
