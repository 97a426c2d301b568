import anvil from "icon:anvil";
import barracks from "icon:barracks";
import capitol from "icon:capitol";
import castle from "icon:castle";
import catapult from "icon:catapult";
import chest from "icon:chest";
import clawHammer from "icon:claw-hammer";
import crossedSwords from "icon:crossed-swords";
import daemonSkull from "icon:daemon-skull";
import djinn from "icon:djinn";
import elfHelmet from "icon:elf-helmet";
import elvenCastle from "icon:elven-castle";
import evilTower from "icon:evil-tower";
import fist from "icon:fist";
import gemPendant from "icon:gem-pendant";
import giant from "icon:giant";
import goldMine from "icon:gold-mine";
import griffinSymbol from "icon:griffin-symbol";
import hydra from "icon:hydra";
import ifrit from "icon:ifrit";
import medievalGate from "icon:medieval-gate";
import mountedKnight from "icon:mounted-knight";
import orcHead from "icon:orc-head";
import peaceDove from "icon:peace-dove";
import pikeman from "icon:pikeman";
import rallyTheTroops from "icon:rally-the-troops";
import roundStar from "icon:round-star";
import scales from "icon:scales";
import shield from "icon:shield";
import siegeTower from "icon:siege-tower";
import skeleton from "icon:skeleton";
import snowflake from "icon:snowflake-2";
import spellBook from "icon:spell-book";
import spikedDragonHead from "icon:spiked-dragon-head";
import starAltar from "icon:star-altar";
import stonePile from "icon:stone-pile";
import stoneTower from "icon:stone-tower";
import stoneWall from "icon:stone-wall";
import upgrade from "icon:upgrade";
import wizardStaff from "icon:wizard-staff";
import { skillIcons as bookSkillIcons } from "../../generated/skill-icons";
import { type Building, type CityId, isBookSkill, type Side, type SkillKey } from "./names";
import { currentRules, currentTheme, outlineOf, type Term } from "./theme";

type Terms = Readonly<Record<string, Term | undefined>> | undefined;

/** A table that gives the theme's icon where it has one. Read it when drawing, never into a module's constant. */
function themed<Table extends Record<string, string>>(book: Table, terms: () => Terms): Table {
  return new Proxy(book, { get: (_, key: string) => outlineOf(terms()?.[key]?.icon) ?? book[key] });
}

export const skillIcons = themed(bookSkillIcons, () => currentTheme().skills);

/** For an own skill that has chosen none. */
export const ownSkillIcon = upgrade;

export function skillIcon(skill: SkillKey): string {
  if (isBookSkill(skill)) return skillIcons[skill];
  return outlineOf(currentRules().own_skills?.[skill]?.icon) ?? ownSkillIcon;
}

export const sideIcons = themed({ good: griffinSymbol, evil: daemonSkull }, () => currentTheme().sides);

const ownersCities: Record<Side | "none", string> = {
  good: elvenCastle,
  evil: evilTower,
  none: medievalGate,
};

/** Unless the theme gives it an icon, a city looks like its owner's, or else like any castle. */
export function cityIcon(city: string, owner?: Side | "none"): string {
  return outlineOf(currentTheme().cities?.[city as CityId]?.icon) ?? (owner ? ownersCities[owner] : castle);
}

const bookBuildingIcons: Record<Building, string> = {
  hall: capitol,
  dwelling: barracks,
  horde: rallyTheTroops,
  walls: stoneWall,
  towers: stoneTower,
  guild: spellBook,
  smithy: anvil,
  altar: starAltar,
  market: scales,
};

export const buildingIcons = themed(bookBuildingIcons, () => currentTheme().buildings);

const bookIcons = {
  resource: stonePile,
  mine: goldMine,
  artifact: gemPendant,
  star: roundStar,
  machine: catapult,
  magic: wizardStaff,
  level: upgrade,
  city: castle,
  battle: crossedSwords,
  siege: siegeTower,
  trench: shield,
  truce: peaceDove,
  fist,
  frozen: snowflake,
  work: clawHammer,
  store: chest,
};

export const icons = themed(bookIcons, () => currentTheme().things);

const creatureIcons: Record<Side, string[]> = {
  good: [pikeman, elfHelmet, djinn, mountedKnight, giant],
  evil: [skeleton, orcHead, ifrit, hydra, spikedDragonHead],
};

export function creatureIcon(side: Side, tier: number): string {
  const own: Terms = currentTheme().creatures?.[side];
  return outlineOf(own?.[tier]?.icon) ?? creatureIcons[side][tier - 1] ?? "";
}

export const guardianIcon = spikedDragonHead;
