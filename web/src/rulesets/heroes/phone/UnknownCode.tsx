import { useState } from "preact/hooks";
import cityNames from "#messages/heroes/cities";
import propNames from "#messages/heroes/props";
import t from "#messages/heroes-phone/unknownCode";
import type { Scanned } from "../../../generated/protocol";
import { Sheet } from "../../../lib/ui/Sheet";
import { cityIcon, icons } from "../icons";
import { cityIds, otherSide, propName } from "../names";
import { ActButton } from "./ActButton";
import { heroesOf, usePlay } from "./play";
import { useHeroSearch } from "./search";

interface Props {
  onFound(found: Scanned): void;
}

const atAGlance = 8;

function Wearers({ onFound }: Props) {
  const { view, id, side } = usePlay();
  const others = [...heroesOf(view, otherSide(side)), ...heroesOf(view, side)].filter(
    (hero) => hero.id !== id,
  );
  const { found, box } = useHeroSearch(others, t.search, atAGlance);
  return (
    <>
      {box}
      <div class="pair">
        {found.map(({ id: hero, name, number, side: wears }) => (
          <button
            key={hero}
            type="button"
            class="act person"
            data-side={wears}
            onClick={() => onFound({ hero })}
          >
            <span class="number">{number}</span>{" "}
            <span class="act-words">
              <b>{name}</b>
            </span>
          </button>
        ))}
      </div>
    </>
  );
}

/** Out of reach, the player says what a code is on. It goes with the act, for the server to check. */
export function UnknownCode({ onFound }: Props) {
  const { view, close } = usePlay();
  const [onBadge, setOnBadge] = useState(false);
  const mines = Array.from({ length: view.props.mines }, (_, index) => `mine:${index + 1}`);
  const props = [
    ...mines.map((prop) => ({ prop, icon: icons.mine, label: propName(prop) })),
    ...cityIds.map((city) => ({ prop: `city:${city}`, icon: cityIcon(city), label: cityNames[city] })),
    { prop: "artifact", icon: icons.artifact, label: propNames.artifact },
    { prop: "star", icon: icons.star, label: propNames.star },
  ];
  const badge = <ActButton look="tile" icon={icons.battle} label={t.badge} onTap={() => setOnBadge(true)} />;
  return (
    <Sheet title={onBadge ? t.whose : t.title} onClose={close}>
      <p>{t.help}</p>
      {onBadge ? (
        <Wearers onFound={onFound} />
      ) : (
        <div class="mines">
          {view.rules.badge_codes && badge}
          {props.map(({ prop, ...tile }) => (
            <ActButton key={prop} look="tile" {...tile} onTap={() => onFound({ prop })} />
          ))}
          {!view.rules.badge_codes && badge}
        </div>
      )}
    </Sheet>
  );
}
