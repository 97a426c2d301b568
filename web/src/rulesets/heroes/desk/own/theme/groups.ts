import buildingNames from "#messages/heroes/buildings";
import cityNames from "#messages/heroes/cities";
import sideNames from "#messages/heroes/sides";
import titles from "#messages/heroes-theme/groups";
import thingNames, { keys as thingKeys } from "#messages/heroes-theme/things";
import skillWords from "#messages/skills";
import { skills } from "../../../../../generated/skills";
import { withNames } from "../../../../../lib/messages/terms";
import { buildingIcons, cityIcon, creatureIcon, icons, sideIcons, skillIcons } from "../../../icons";
import { buildings, cityIds, creatureName, type Side, tiers } from "../../../names";
import { withoutIcons } from "../../../theme";
import { sides } from "../../game";
import { bookNames } from "../../rules/rule-fields";

export type Thing = keyof typeof thingNames;

/** Something that a theme can rename, with the book's name and icon. */
export interface Subject {
  /** In the theme. */
  path: string[];
  name: string;
  icon: string;
  side?: Side;
  thing?: Thing;
}

function subjects(): Record<keyof typeof titles, Subject[]> {
  const subject = (path: string[], name: string, icon: string) => ({ path, name, icon });
  const creature = (side: Side, tier: number) => ({
    ...subject(["creatures", side, `${tier}`], creatureName(bookNames, side, tier), creatureIcon(side, tier)),
    side,
  });
  return {
    sides: sides.map((side) => ({ ...subject(["sides", side], sideNames[side], sideIcons[side]), side })),
    cities: cityIds.map((city) => subject(["cities", city], cityNames[city], cityIcon(city))),
    things: (thingKeys as Thing[]).map((thing) => ({
      ...subject(["things", thing], thingNames[thing], icons[thing]),
      thing,
    })),
    creatures: sides.flatMap((side) => tiers.map((tier) => creature(side, tier))),
    buildings: buildings.map((each) =>
      subject(["buildings", each], buildingNames[each], buildingIcons[each]),
    ),
    skills: skills.map((skill) => subject(["skills", skill], skillWords[skill].name, skillIcons[skill])),
  };
}

export function groups() {
  const all = Object.entries(withNames({}, () => withoutIcons(subjects)));
  return all.map(([key, members]) => ({ key, title: titles[key as keyof typeof titles], members }));
}
