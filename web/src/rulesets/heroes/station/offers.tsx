// What the station offers a hero, the likeliest first. Whether each is allowed is the server's word, in `can`.

import gift from "icon:present";
import type { ComponentProps } from "preact";
import cityNames from "#messages/heroes/cities";
import propNames from "#messages/heroes/props";
import actNames from "#messages/heroes-phone/acts";
import cityWords from "#messages/heroes-phone/citySheet";
import defend from "#messages/heroes-phone/defend";
import enemyWords from "#messages/heroes-phone/enemySheet";
import fieldWords from "#messages/heroes-phone/field";
import serviceWords from "#messages/heroes-phone/services";
import skillWords from "#messages/heroes-phone/skillPicker";
import t from "#messages/station/offers";
import type { CityId, Skill } from "../../../generated/protocol";
import { heroName } from "../../../shell/badges";
import { isWalkingHome } from "../conditions";
import { guardiansIn } from "../guardians";
import { buildingIcons, creatureIcon, icons, skillIcons } from "../icons";
import { cityIds, creatureName, propName, skillName, skillsToUse, tiers } from "../names";
import type { ActButton } from "../phone/ActButton";
import { CitySheet } from "../phone/city/CitySheet";
import type { Visit } from "../phone/city/visit";
import { MineSheet } from "../phone/Field";
import { challengeOf } from "../phone/Guardians";
import type { Play } from "../phone/play";
import { SkillSheet } from "../phone/SkillPicker";
import type { Post } from "./view";

/** An act that still lacks its other child. */
export type Aim =
  { do: "attack" | "give" | "concede" } | { do: "use"; skill: Skill; what?: "artifact" | "resource" };

export type Offer = Omit<ComponentProps<typeof ActButton>, "label"> & {
  label: string;
  /** For a small button. */
  short?: string;
};

export interface Counter extends Play {
  post: Post;
  aim(aim: Aim): void;
  watchFight(): void;
}

function recruits({ view, me, side }: Counter, city: CityId): Offer[] {
  const { buildings } = view.cities[city] as Visit["known"];
  const can = view.can[city] as Visit["can"];
  const pay = view.rules.loose_resources ? "hand" : undefined;
  const sold = tiers.filter((tier) => tier <= Math.max(1, buildings.dwelling)).reverse();
  // A siege takes several regiments, so a creature that the hero lacks comes before more of the same.
  const rank = (tier: number) => (can.recruit.army[tier - 1] === "full" ? 2 : me.army[tier - 1] ? 1 : 0);
  sold.sort((one, other) => rank(one) - rank(other));
  return sold.map((tier) => ({
    act: { do: "recruit", city, tier, pay },
    verdict: can.recruit.army[tier - 1],
    details: { what: "regiment" },
    icon: creatureIcon(side, tier),
    label: t.recruit({ creature: creatureName(view.rules, side, tier) }),
    short: creatureName(view.rules, side, tier),
  }));
}

function arrival({ view }: Counter, city: CityId): Offer {
  const label = actNames.return({ city: cityNames[city] });
  return {
    act: { do: "return", city },
    verdict: view.can[city].return,
    icon: icons.fist,
    label,
    short: t.arrive,
  };
}

function inOwnCity(play: Counter, city: CityId): Offer[] {
  const { view, me, id, open } = play;
  const { buildings, defender } = view.cities[city] as Visit["known"];
  const can = view.can[city] as Visit["can"];
  const loose = view.rules.loose_resources;
  const pay = loose ? "hand" : undefined;
  const services = [
    ["study", "guild", serviceWords.study, t.study],
    ["buy_machine", "smithy", serviceWords.machine, undefined],
    ["trade", "market", serviceWords.trade, undefined],
  ] as const;
  const stock = { details: { what: "resource" }, icon: icons.store };
  const creatures = recruits(play, city);
  const offers: (Offer | false)[] = [
    ...creatures.slice(0, 3),
    {
      onTap: () => open(<CitySheet city={city} first="build" />),
      // It is barred only by what bars every building.
      verdict: Object.values(can.build).includes("ok") ? "ok" : can.build.walls,
      icon: icons.work,
      label: cityWords.parts.build,
    },
    ...creatures.slice(3),
    ...services.map(
      ([verb, building, label, short]): Offer | false =>
        buildings[building] > 0 && {
          act: { do: verb, city, pay },
          verdict: can[verb],
          details: { what: verb === "trade" ? "raw" : "machine" },
          icon: buildingIcons[building],
          label,
          short,
        },
    ),
    defender !== id && {
      act: { do: "entrench", city, relieve: defender ? true : undefined },
      verdict: defender ? can.relieve : can.entrench,
      icon: icons.trench,
      label: defender ? defend.relieve({ hero: heroName(view.heroes, defender) }) : defend.entrench,
      short: t.defend,
    },
    {
      ...stock,
      act: { do: "deposit", city, count: loose ? 1 : undefined },
      verdict: can.deposit,
      label: t.store,
    },
    {
      ...stock,
      act: { do: "withdraw", city },
      verdict: can.withdraw,
      label: serviceWords.withdraw,
      short: t.withdraw,
    },
  ];
  const home = arrival(play, city);
  const all = offers.filter((offer) => offer !== false);
  if (isWalkingHome(me)) return [home, ...all];
  // Out of reach, a child may have lost a fight that this station has not heard of.
  const mayArrive = me.pacified || play.link.status === "cut";
  return mayArrive ? [...all.slice(0, 1), home, ...all.slice(1)] : all;
}

function siege({ view }: Counter, city: CityId): Offer {
  const label = actNames.siege({ city: cityNames[city] });
  return {
    act: { do: "siege", city },
    verdict: view.can[city].siege,
    icon: icons.siege,
    label,
    short: cityNames[city],
  };
}

function atMine({ view, post: { mine }, open }: Counter): Offer[] {
  if (view.rules.loose_resources) return [];
  const taking = { verdict: view.can.hero.take_resource, details: { what: "resource" }, icon: icons.mine };
  if (!mine)
    return [{ ...taking, onTap: () => open(<MineSheet />), label: fieldWords.take, short: propNames.mine }];
  return [
    { ...taking, act: { do: "take_resource", mine }, label: fieldWords.take, note: propName(`mine:${mine}`) },
  ];
}

export function attack({ view, aim }: Counter): Offer {
  const onTap = () => aim({ do: "attack" });
  return { onTap, verdict: view.can.hero.attack, icon: icons.battle, label: t.attack };
}

function skills({ view, aim }: Counter): Offer[] {
  return skillsToUse(view.can.hero).flatMap((skill) =>
    (skill === "theft" ? (["artifact", "resource"] as const) : [undefined]).map((what) => ({
      onTap: () => aim({ do: "use", skill, what }),
      verdict: view.can.hero.use[skill],
      icon: skillIcons[skill],
      label: what ? enemyWords.steal[what] : skillName(skill),
    })),
  );
}

/** What a hero can do wherever it is. */
function anywhere({ view, me, aim }: Counter): Offer[] {
  const can = view.can.hero;
  const gifts = Object.values(can.give);
  const offers: (Offer | false)[] = [
    {
      act: { do: "take_artifact" },
      verdict: can.take_artifact,
      details: { what: "artifact" },
      icon: icons.artifact,
      label: actNames.take_artifact,
      short: propNames.artifact,
    },
    {
      act: { do: "take_star" },
      verdict: can.take_star,
      details: { what: "star" },
      icon: icons.star,
      label: actNames.take_star,
      short: propNames.star,
    },
    {
      onTap: () => aim({ do: "give" }),
      verdict: gifts.includes("ok") ? "ok" : gifts[0],
      icon: gift,
      label: t.give,
    },
    me.entrenched !== null && {
      act: { do: "leave" },
      verdict: can.leave,
      icon: icons.trench,
      label: actNames.leave,
    },
    me.job !== null && {
      act: { do: "abandon" },
      verdict: can.abandon,
      icon: icons.work,
      label: actNames.abandon,
      short: t.abandon,
    },
    view.rules.field_fights && { onTap: () => aim({ do: "concede" }), icon: icons.fist, label: t.concede },
  ];
  return offers.filter((offer) => offer !== false);
}

/** A marshal who roams can reach anything. The city is the one where the hero last was, or else its side's first. */
function roaming(play: Counter, isOpen: (offer: Offer) => boolean): Offer[] {
  const { view, me, side } = play;
  const own = cityIds.filter((city) => view.cities[city].owner === side);
  const home = own.find((city) => me.last_place === `city:${city}`) ?? own[0];
  const inCity = home ? inOwnCity(play, home).map((offer) => ({ ...offer, note: cityNames[home] })) : [];
  const sieges = cityIds.filter((city) => !own.includes(city)).map((city) => siege(play, city));
  const first = inCity.slice(0, 1).filter(isOpen);
  const challenges = guardiansIn(view).map((each) => ({
    ...challengeOf(view, each),
    label: actNames.challenge({ target: each.name }),
  }));
  return [
    ...first,
    ...atMine(play),
    ...skills(play),
    ...sieges,
    ...inCity.slice(first.length),
    ...challenges,
  ];
}

function atPost(play: Counter, isOpen: (offer: Offer) => boolean): Offer[] {
  const { city, mine, guardian } = play.post;
  if (guardian) return [challengeOf(play.view, guardian), ...skills(play)];
  if (!city && !mine) return roaming(play, isOpen);
  if (!city) return [...(play.view.rules.loose_resources ? [attack(play)] : atMine(play)), ...skills(play)];
  const isOurs = play.view.cities[city].owner === play.side;
  return [...(isOurs ? inOwnCity(play, city) : [siege(play, city)]), ...skills(play)];
}

/** The first is the obvious thing to do here. It keeps its place when it is barred, and says why. */
export function offersFor(play: Counter, isOpen: (offer: Offer) => boolean): Offer[] {
  const { view, me, open, watchFight } = play;
  const offers = [...atPost(play, isOpen), ...anywhere(play)];
  if (me.picks > 0 && me.side) {
    const owed = {
      onTap: () => open(<SkillSheet />),
      icon: icons.level,
      label: skillWords.pick({ picks: me.picks }),
    };
    offers.splice(view.phase === "running" ? 1 : 0, 0, owed);
  }
  return me.in_battle ? [{ onTap: watchFight, icon: icons.battle, label: t.seeFight }, ...offers] : offers;
}
