import hazard from "icon:hazard-sign";
import cityNames from "#messages/heroes/cities";
import sideNames from "#messages/heroes/sides";
import t from "#messages/heroes-phone/cities";
import { list } from "../../../../lib/messages/wording";
import { Icon } from "../../../../lib/ui/Icon";
import { Emblem } from "../../Emblem";
import { cityIcon } from "../../icons";
import { cityIds } from "../../names";
import { usePlay } from "../play";
import { CitySheet } from "./CitySheet";

export function Cities() {
  const { view, side, open } = usePlay();
  return (
    <section class="cities" aria-label={t.title}>
      {cityIds.map((city) => {
        const { owner } = view.cities[city];
        return (
          <button
            key={city}
            type="button"
            class={`city ${owner === side ? "ours" : ""}`}
            data-side={owner ?? "none"}
            onClick={() => open(<CitySheet city={city} />)}
          >
            <span class="city-picture">
              <Icon of={cityIcon(city, owner ?? "none")} />
              {owner && <Emblem side={owner} />}
            </span>
            <b>{cityNames[city]}</b>{" "}
            <small>{owner === side ? t.ours : owner ? sideNames[owner] : t.nobody}</small>
          </button>
        );
      })}
    </section>
  );
}

/** A city with nobody in it falls to the first siege. */
export function Undefended() {
  const { view, side } = usePlay();
  const empty = cityIds.filter((city) => view.cities[city].owner === side && !view.cities[city].guarded);
  if (empty.length === 0) return null;
  return (
    <p class="warning line">
      <Icon of={hazard} /> {t.undefended({ cities: list(empty.map((city) => cityNames[city])) })}
    </p>
  );
}
