import type { ComponentChildren } from "preact";
import buildingNames from "#messages/heroes/buildings";
import cityNames from "#messages/heroes/cities";
import nouns from "#messages/heroes/nouns";
import sideNames from "#messages/heroes/sides";
import t from "#messages/print/blanks";
import type { CityView } from "../../../../generated/protocol";
import { Icon } from "../../../../lib/ui/Icon";
import { heroName } from "../../../../shell/badges";
import { Boxes } from "../../../../shell/desk/paper/forms";
import { Heading, Paper } from "../../../../shell/desk/paper/Paper";
import { resourcesText } from "../../desk/describe";
import { wholeHero } from "../../desk/game";
import { buildingIcons, creatureIcon, icons } from "../../icons";
import { buildings, type CityId, cityIds, creatureName, tiers } from "../../names";
import type { Kit } from "../kit";

interface Props {
  kit: Pick<Kit, "view">;
  /** The cities to fill in, and the only ones to show. Without them the sheet is blank. */
  cities?: readonly CityId[];
}

export function CitySheet({ kit, cities }: Props) {
  const { view } = kit;
  const columns = cities ?? cityIds;
  const filledIn = (id: CityId) => cities && view.cities[id];

  function row(label: string, cell: (city: CityView) => ComponentChildren) {
    return (
      <tr>
        <th scope="row">{label}</th>
        {columns.map((id) => (
          <td key={id}>{cities && cell(view.cities[id])}</td>
        ))}
      </tr>
    );
  }

  function garrison({ defender }: CityView) {
    const hero = defender && wholeHero(view, defender);
    if (!hero) return nouns.nobody;
    const side = hero.side ?? "good";
    return (
      <>
        {heroName(view.heroes, defender)}
        <small>
          {tiers
            .filter((tier) => hero.army[tier - 1])
            .map((tier) => (
              <span key={tier} class="regiment" title={creatureName(view.rules, side, tier)}>
                <Icon of={creatureIcon(side, tier)} /> {hero.army[tier - 1]}
              </span>
            ))}
        </small>
      </>
    );
  }

  return (
    <Paper kit={kit} title={t.title} class="ledger city-ledger">
      <Heading icon={icons.city}>{t.cities}</Heading>
      <table class="ruled">
        <tbody>
          <tr>
            <td />
            {columns.map((id) => (
              <th key={id} scope="col">
                {cityNames[id]}
              </th>
            ))}
          </tr>
          {row(nouns.owner, ({ owner }) => (owner ? sideNames[owner] : nouns.nobody))}
          {row(t.defender, garrison)}
          {cities &&
            row(t.workers, ({ workers }) => workers?.map((id) => heroName(view.heroes, id)).join(", "))}
          {row(nouns.store, ({ store }) => store && resourcesText(store))}
          {buildings.map((building) => (
            <tr key={building}>
              <th scope="row">
                <Icon of={buildingIcons[building]} /> {buildingNames[building]}
              </th>
              {columns.map((id) => (
                <td key={id}>
                  <Boxes many={view.rules.buildings[building]} ticked={filledIn(id)?.buildings?.[building]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Paper>
  );
}
