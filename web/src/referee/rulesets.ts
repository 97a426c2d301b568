import { catalogue } from "../shared/language";
import { heroes } from "./heroes/ruleset";
import { quest } from "./quest/ruleset";
import type { Ruleset } from "./ruleset";

const titles: Readonly<Record<string, string>> = catalogue({
  en: { heroes: "Heroes, in the field", quest: "The cooperative quest" },
  es: { heroes: "Héroes, en vivo", quest: "La aventura cooperativa" },
});

export function rulesetTitle(name: string): string {
  return titles[name] ?? name;
}

export function rulesetOf(name: string): Ruleset {
  return name === "heroes" ? heroes : quest;
}
