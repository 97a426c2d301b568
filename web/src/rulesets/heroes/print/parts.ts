import type { KitPart } from "./kit";
import { badges } from "./sheets/Badges";
import { blankSheets } from "./sheets/Blanks";
import { cards } from "./sheets/Cards";
import { guardianSheets } from "./sheets/Guardians";
import { guides } from "./sheets/Guides";
import { crewMap, playersMap } from "./sheets/Maps";
import { poster } from "./sheets/Poster";
import { rulesCard } from "./sheets/RulesCard";
import { shoppingList } from "./sheets/Shopping";
import { signs } from "./sheets/Signs";
import { tags } from "./sheets/Tags";

/** In the order of printing. */
export const kitParts: readonly KitPart[] = [
  poster,
  rulesCard,
  playersMap,
  signs,
  guardianSheets,
  tags,
  badges,
  cards,
  guides,
  blankSheets,
  shoppingList,
  crewMap,
];
