import swords from "icon:crossed-swords";
import t from "#messages/heroes/ruleset";
import type { HeroesView } from "../../generated/protocol";
import type { Ruleset } from "../../shell/ruleset";
import { desk } from "./desk";
import { field } from "./field";
import { phone } from "./phone";
import { print } from "./print";
import { replay } from "./replay";
import { screen } from "./screen";
import { station } from "./station";
import { adoptTheme } from "./theme";

export const heroes: Ruleset = {
  title: () => t.title,
  icon: swords,
  adopt: (view) => adoptTheme(view as HeroesView | undefined),
  phone,
  desk,
  station,
  screen,
  replay,
  blankRules: { theme: {}, creatures: { good: Array(5).fill(""), evil: Array(5).fill("") } },
  print,
  field,
};
