import buildingNames from "#messages/heroes/buildings";
import cityNames from "#messages/heroes/cities";
import nouns from "#messages/heroes/nouns";
import sideNames from "#messages/heroes/sides";
import t from "#messages/heroes-replay/board";
import type { CityView } from "../../../generated/protocol";
import { Emblem } from "../Emblem";
import { buildingIcons, icons } from "../icons";
import { buildings, type CityId } from "../names";
import { countOf } from "../resources";
import { Amount } from "./Amount";
import type { Players } from "./cast";

export function CityTile({ id, city, players }: { id: CityId; city: CityView; players: Players }) {
  const { owner, store, defender, buildings: levels } = city;
  const stored = store ? countOf(store) : 0;
  return (
    <li class="city" data-side={owner ?? "none"} data-city={id}>
      <header>
        <Emblem side={owner} city={id} />
        <h3>{cityNames[id]}</h3>
        <small>{owner ? sideNames[owner] : t.nobody}</small>
      </header>
      {levels ? (
        <p class="amounts">
          {buildings
            .filter((building) => levels[building] > 0)
            .map((building) => (
              <Amount
                key={building}
                icon={buildingIcons[building]}
                name={buildingNames[building]}
                amount={levels[building]}
              />
            ))}
          {stored > 0 && <Amount icon={icons.store} name={nouns.store} amount={stored} />}
        </p>
      ) : (
        <small class="muted">{owner ? t.hidden : t.unknown}</small>
      )}
      {defender && <small>{t.defender({ hero: players.nameOf(defender) })}</small>}
    </li>
  );
}
