import cityNames from "#messages/heroes/cities";
import t from "#messages/heroes/screen";
import sideNames from "#messages/heroes/sides";
import statusNames from "#messages/heroes/statuses";
import type { HeroesView, Side } from "../../../generated/protocol";
import { Icon } from "../../../lib/ui/Icon";
import { heroName, inBadgeOrder } from "../../../shell/badges";
import { Emblem } from "../Emblem";
import { cityIcon, icons, sideIcons } from "../icons";
import { cityIds } from "../names";

export function Cities({ view }: { view: HeroesView }) {
  return (
    <ul class="city-banners">
      {cityIds.map((id) => {
        const { owner } = view.cities[id];
        return (
          <li key={id} data-side={owner ?? "none"}>
            <Icon of={cityIcon(id)} />
            <h2>{cityNames[id]}</h2>
            <p>
              {owner && <Icon of={sideIcons[owner]} />} {owner ? sideNames[owner] : t.nobody}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

const mostNames = 30;

/** A side's heroes, or with no side those who wait for the deal. */
export function Roster({ view, side }: { view: HeroesView; side: Side | null }) {
  const members = inBadgeOrder(view.heroes).filter(
    ([, hero]) => hero.side === side && hero.status !== "removed",
  );
  // Names too small to read give way to badge numbers.
  const crowd = members.length > (side ? mostNames : 2 * mostNames);
  return (
    <section data-side={side ?? "none"} aria-label={side ? sideNames[side] : t.lobby}>
      {side && (
        <h2>
          <Emblem side={side} /> {sideNames[side]}
        </h2>
      )}
      <ul class={crowd ? "crowd" : ""}>
        {members.map(([id, hero]) => (
          <li key={id} class={hero.out_of_play ? "out" : ""}>
            {crowd ? (
              hero.number
            ) : (
              <>
                {hero.out_of_play && <Icon of={icons.fist} />} {heroName(view.heroes, id)}
              </>
            )}
            {hero.out_of_play && <span class="unseen">: {statusNames[hero.status]}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
