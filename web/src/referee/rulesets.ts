import { catalogue } from "../shared/language";
import { explain } from "../shared/refusals";
import { heroes } from "./heroes/ruleset";
import type { Ruleset } from "./ruleset";
import { joinStep } from "./setup/JoinStep";
import { startStep } from "./setup/StartStep";

const titles: Readonly<Record<string, string>> = catalogue({
  en: { heroes: "Heroes, in the field", quest: "The cooperative quest" },
  es: { heroes: "Héroes, en vivo", quest: "La aventura cooperativa" },
});

const join = joinStep();

const quest: Ruleset = {
  screen: "/quest-screen",
  steps: [join, startStep()],
  stepReached: () => join,
  tell: (event) => event.type.replaceAll("_", " "),
  explain,
};

export function rulesetTitle(name: string): string {
  return titles[name] ?? name;
}

export function rulesetOf(name: string): Ruleset {
  return name === "heroes" ? heroes : quest;
}
