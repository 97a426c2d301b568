import quill from "icon:quill-ink";
import buildingNames from "#messages/heroes/buildings";
import cityNames from "#messages/heroes/cities";
import nouns from "#messages/heroes/nouns";
import sideNames from "#messages/heroes/sides";
import t from "#messages/heroes-desk/city";
import type { CityId } from "../../../../generated/protocol";
import { Button } from "../../../../lib/ui/Button";
import { Icon } from "../../../../lib/ui/Icon";
import { Emblem } from "../../Emblem";
import { buildingIcons, icons } from "../../icons";
import { buildings } from "../../names";
import { CorrectCity } from "../corrections/places";
import { resourcesText } from "../describe";
import { useHeroesGame } from "../game";

export function City({ id }: { id: CityId }) {
  const { view, nameOf, open } = useHeroesGame();
  const city = view.cities[id];
  const built = buildings.filter((building) => city.buildings?.[building]);
  const unheld = city.guarded ? t.workers : t.open;
  return (
    <section class="city" data-side={city.owner ?? "none"} aria-label={cityNames[id]}>
      <div class="city-banner">
        <Emblem side={city.owner} city={id} />
        <div class="grow">
          <h2>{cityNames[id]}</h2>
          <p>{city.owner ? sideNames[city.owner] : nouns.nobody}</p>
        </div>
        <Button
          kind="quiet"
          icon={quill}
          disabled={view.phase === "ended"}
          title={nouns.correct}
          aria-label={`${nouns.correct}: ${cityNames[id]}`}
          onClick={() => open(<CorrectCity id={id} />)}
        />
      </div>
      <p class="tags">
        <span>
          <Icon of={icons.trench} /> {city.defender ? nameOf(city.defender) : unheld}
        </span>
        <span>
          <Icon of={icons.store} /> {nouns.store} {city.store && resourcesText(city.store)}
        </span>
      </p>
      <ul class="tags built">
        {built.map((building) => (
          <li key={building}>
            <Icon of={buildingIcons[building]} /> {buildingNames[building]}{" "}
            {view.rules.buildings[building] > 1 && <b>{city.buildings?.[building]}</b>}
          </li>
        ))}
      </ul>
    </section>
  );
}
