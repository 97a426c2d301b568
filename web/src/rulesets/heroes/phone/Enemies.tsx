import { useState } from "preact/hooks";
import statusNames from "#messages/heroes/statuses";
import t from "#messages/heroes-phone/enemies";
import { Icon } from "../../../lib/ui/Icon";
import { useStored } from "../../../shell/phone/stored";
import { icons } from "../icons";
import { otherSide } from "../names";
import { BadgeButtons } from "./card/Badge";
import { EnemySheet } from "./EnemySheet";
import { heroesOf, storageKey, usePlay } from "./play";
import { useHeroSearch } from "./search";

/** Up to this many keep their places, so that a thumb learns them; with more, the recent come first. */
const atAGlance = 8;

export function Enemies() {
  const { view, me, side, open } = usePlay();
  const aimedAt = useStored<string[]>(storageKey(view, "enemies"), []);
  const enemies = heroesOf(view, otherSide(side));
  // Only the player's own acts reorder the list while it is on screen: news would move it under the finger.
  const [met] = useState(() =>
    view.news.flatMap(({ event }) => ("target" in event ? [event.hero, event.target] : [])).reverse(),
  );
  if (enemies.length > atAGlance) {
    const recent = [...aimedAt, ...met];
    const rank = (id: string) => (recent.includes(id) ? recent.indexOf(id) : recent.length);
    enemies.sort((one, other) => rank(one.id) - rank(other.id));
  }
  const { found, box, clear } = useHeroSearch(enemies, t.search, atAGlance);

  function choose(hero: string) {
    clear();
    open(<EnemySheet hero={hero} />);
  }

  return (
    <section class={`stack ${box ? "searchable" : ""}`} data-side={otherSide(side)} aria-label={t.title}>
      <h2 class="rule">{t.title}</h2>
      {box}
      <div class="pair">
        {found.map(({ id, name, number, out_of_play, status }) => {
          const truce = me.truces.some((each) => each.with === id);
          return (
            <button
              key={id}
              type="button"
              class={`act person ${out_of_play || truce ? "barred" : ""}`}
              onClick={() => choose(id)}
            >
              <span class="number">{number}</span>{" "}
              <span class="act-words">
                <b>{name}</b>{" "}
                {(out_of_play || truce) && (
                  <small>
                    <Icon of={out_of_play ? icons.fist : icons.truce} />{" "}
                    {out_of_play ? statusNames[status] : t.truce}
                  </small>
                )}
              </span>
            </button>
          );
        })}
      </div>
      <BadgeButtons />
    </section>
  );
}
