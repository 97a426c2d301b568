import dice from "icon:dice-six-faces-five";
import t from "#messages/quest/ruleset";
import type { Ruleset } from "../../shell/ruleset";
import { desk } from "./desk";
import { phone } from "./phone";
import { replay } from "./replay";
import { screen } from "./screen";

export const quest: Ruleset = {
  title: () => t.title,
  icon: dice,
  fixedSeats: true,
  phone,
  desk,
  screen,
  replay,
};
