import nouns from "#messages/heroes/nouns";
import holdingNames from "#messages/heroes-phone/holdings";
import type { Side, Troops } from "../../../generated/protocol";
import { Icon } from "../../../lib/ui/Icon";
import { creatureIcon, icons } from "../icons";
import { creatureName, tiers } from "../names";
import { countOf } from "../resources";
import { type Ally, usePlay } from "./play";

interface TroopRowProps {
  troops: Troops;
  side: Side;
  label: string;
  /** The tiers with recruits whose dice the server has yet to roll. */
  unrolled?: number[];
}

/** The five tiers in a row, each with its count. */
export function TroopRow({ troops, side, label, unrolled = [] }: TroopRowProps) {
  const { rules } = usePlay().view;
  return (
    <ul class="troops" data-side={side} aria-label={label}>
      {tiers.map((tier) => (
        <li key={tier} class={troops[tier - 1] || unrolled.includes(tier) ? "" : "empty"}>
          <Icon of={creatureIcon(side, tier)} />
          <span class="unseen">{creatureName(rules, side, tier)} </span>
          <b>
            {troops[tier - 1]}
            {unrolled.includes(tier) && "+?"}
          </b>
        </li>
      ))}
    </ul>
  );
}

/** An ally's army in one line. */
export function Regiments({ troops }: { troops: Troops }) {
  const { view, side } = usePlay();
  return (
    <span class="regiments">
      {tiers
        .filter((tier) => troops[tier - 1])
        .map((tier) => (
          <span key={tier}>
            <Icon of={creatureIcon(side, tier)} /> {troops[tier - 1]}
            <span class="unseen"> {creatureName(view.rules, side, tier)} </span>
          </span>
        ))}
    </span>
  );
}

/** All that a hero carries and commands, at a glance. */
export function Holdings({ hero }: { hero: Ally }) {
  const { view, side, me, waiting } = usePlay();
  const counted = hero === me ? waiting : [];
  const unrolled = counted.flatMap((act) => (act.do === "recruit" && act.to !== "reserve" ? act.tier : []));
  const goods = [
    !view.rules.loose_resources && {
      name: nouns.resources,
      icon: icons.resource,
      amount: `${countOf(hero.resources)}/${hero.carry.resources}`,
    },
    {
      name: nouns.artifacts,
      icon: icons.artifact,
      amount: `${hero.artifacts}/${hero.carry.artifacts}`,
    },
    { name: holdingNames.machines, icon: icons.machine, amount: hero.machines },
    { name: nouns.magic, icon: icons.magic, amount: hero.magic },
  ];
  return (
    <div class={`holdings ${counted.length > 0 ? "counted" : ""}`}>
      <TroopRow troops={hero.army} side={side} label={nouns.army} unrolled={unrolled} />
      <ul class="goods">
        {goods.map(
          (good) =>
            good && (
              <li key={good.name}>
                <b>
                  <Icon of={good.icon} /> {good.amount}
                </b>{" "}
                <small>{good.name}</small>
              </li>
            ),
        )}
      </ul>
      {counted.length > 0 && <small class="unconfirmed centred">{holdingNames.unconfirmed}</small>}
    </div>
  );
}
