import swords from "icon:crossed-swords";
import t from "#messages/heroes/ruleset";
import type { Ruleset } from "../../shell/ruleset";
import { desk } from "./desk";
import { field } from "./field";
import { phone } from "./phone";
import { print } from "./print";
import { replay } from "./replay";
import { screen } from "./screen";
import { station } from "./station";

export const heroes: Ruleset = {
  title: () => t.title,
  icon: swords,
  phone,
  desk,
  station,
  screen,
  replay,
  blankRules: { creatures: { good: Array(5).fill(""), evil: Array(5).fill("") } },
  print,
  field,
};
