// A module of its own, which only the picker loads.
import animals from "../../../../../../protocol/icons/animals.json";
import arms from "../../../../../../protocol/icons/arms.json";
import creatures from "../../../../../../protocol/icons/creatures.json";
import magic from "../../../../../../protocol/icons/magic.json";
import nature from "../../../../../../protocol/icons/nature.json";
import people from "../../../../../../protocol/icons/people.json";
import places from "../../../../../../protocol/icons/places.json";
import sea from "../../../../../../protocol/icons/sea.json";
import things from "../../../../../../protocol/icons/things.json";

export interface OfferedIcon {
  /** By language: what finds it. */
  words: Record<string, string>;
  outline: string;
}

export const iconSet: Record<string, OfferedIcon> = {
  ...sea,
  ...magic,
  ...creatures,
  ...people,
  ...animals,
  ...arms,
  ...places,
  ...things,
  ...nature,
};
