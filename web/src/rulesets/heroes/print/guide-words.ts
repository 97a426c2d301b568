import type t from "#messages/camp/guides";
import buildingNames from "#messages/heroes/buildings";
import actNames from "#messages/heroes-phone/acts";
import cityWords from "#messages/heroes-phone/citySheet";
import fieldWords from "#messages/heroes-phone/field";
import emergencyWords from "#messages/phone/emergency";
import lastActWords from "#messages/station/lastAct";
import offerWords from "#messages/station/offers";
import stopWords from "#messages/station/stop";
import type { HouseRules } from "../../../generated/protocol";
import { skillsInPlay } from "../names";
import { ruleValues } from "../rule-values";

export type PostKind = keyof typeof t.post;
type Errand = keyof typeof t.errands;

/** This game's numbers, and the station's own labels, so that a guide cannot part from the screen. */
export function guideValues(rules: HouseRules) {
  return {
    ...ruleValues(rules),
    hall: buildingNames.hall,
    dwelling: buildingNames.dwelling,
    build: cityWords.parts.build,
    take: fieldWords.take,
    takeStar: actNames.take_star,
    takeArtifact: actNames.take_artifact,
    arrive: offerWords.arrive,
    attack: offerWords.attack,
    defend: offerWords.defend,
    give: offerWords.give,
    more: offerWords.more,
    takeBack: lastActWords.takeBack,
    stop: stopWords.button,
    stopGame: emergencyWords.stop,
  };
}

/** What children come to such a post for, the commonest first. */
export function errandsAt(kind: PostKind, rules: HouseRules): Errand[] {
  const errands: [Errand, boolean][] = [
    ["recruit", kind === "city"],
    ["build", kind === "city"],
    ["home", kind === "city"],
    ["ball", kind === "mine" && !rules.loose_resources],
    ["fight", true],
    ["siege", kind === "city"],
    // The skills that are used on an enemy are those that can have a cooldown.
    ["skill", skillsInPlay(rules).some((skill) => Object.keys(rules.cooldowns).includes(skill))],
    ["find", true],
    ["other", true],
  ];
  return errands.flatMap(([errand, here]) => (here ? [errand] : []));
}
