import { type Cast, sideOf } from "./battle-outcome";
import { isGuardian } from "./guardians";
import { creatureIcon, guardianIcon } from "./icons";

export function troopIcon(cast: Cast, hero: string, tier: number): string {
  return isGuardian(hero) ? guardianIcon : creatureIcon(sideOf(cast, hero), tier);
}
