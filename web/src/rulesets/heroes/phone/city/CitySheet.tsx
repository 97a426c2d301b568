import { useState } from "preact/hooks";
import buildingNames from "#messages/heroes/buildings";
import cityNames from "#messages/heroes/cities";
import t from "#messages/heroes-phone/citySheet";
import type { CityId } from "../../../../generated/protocol";
import { Icon } from "../../../../lib/ui/Icon";
import { Sheet } from "../../../../lib/ui/Sheet";
import { heroName } from "../../../../shell/badges";
import { buildingIcons, icons } from "../../icons";
import { buildings } from "../../names";
import { countOf } from "../../resources";
import { ActingFor, ConfirmAct } from "../ActButton";
import { WayHome } from "../Conditions";
import { FistsUp } from "../HeroOutbox";
import { usePlay } from "../play";
import { Segments } from "../Segments";
import { Build } from "./Build";
import { Defend } from "./Defend";
import { Recruit } from "./Recruit";
import { Services } from "./Services";
import type { Visit } from "./visit";

interface Props {
  city: CityId;
  code?: string;
  /** The part that it opens at. */
  first?: keyof typeof t.parts;
}

/** One's own city to use, or any other to besiege. */
export function CitySheet({ city, code, first }: Props) {
  const { view, side, link } = usePlay();
  if (view.cities[city].owner === side) return <OwnCity city={city} code={code} first={first} />;
  return (
    <ConfirmAct
      act={{ do: "siege", city, code }}
      verdict={view.can[city].siege}
      icon={icons.siege}
      action={t.siege}
    >
      <Icon of={icons.siege} class="portrait" />
      <p>{t.siegeHelp({ regiments: view.rules.limits.siege_regiments })}</p>
      {link.status === "cut" && <FistsUp />}
    </ConfirmAct>
  );
}

/** The city as it stands: each building grows with its level. */
function Skyline({ known }: Pick<Visit, "known">) {
  const { view } = usePlay();
  const built = buildings.filter((building) => known.buildings[building] > 0);
  const defence = known.guarded ? t.working : t.nobody;
  return (
    <div class="skyline">
      <ul aria-label={t.built}>
        {built.map((building) => (
          <li key={building} style={{ "--level": Math.min(5, known.buildings[building]) }}>
            <Icon of={buildingIcons[building]} />
            <span class="unseen">{buildingNames[building]} </span>
            <b>{known.buildings[building]}</b>
          </li>
        ))}
      </ul>
      <p>
        <span>
          <Icon of={icons.store} /> {t.store({ amount: countOf(known.store) })}
        </span>
        <span>
          <Icon of={icons.trench} /> {known.defender ? heroName(view.heroes, known.defender) : defence}
        </span>
      </p>
    </div>
  );
}

function OwnCity({ city, code, first = "recruit" }: Props) {
  const { view, me, close } = usePlay();
  const [part, setPart] = useState(first);
  const [purse, setPurse] = useState<"hand" | "store">("hand");
  const known = view.cities[city] as Visit["known"];
  const loose = view.rules.loose_resources;
  const stocked = countOf(known.store) > 0;
  const pay = stocked ? purse : "hand";
  const visit: Visit = {
    city,
    known,
    can: view.can[city] as Visit["can"],
    code,
    pay: loose ? pay : undefined,
  };
  const Part = { recruit: Recruit, build: Build, services: Services }[part];
  return (
    <Sheet title={cityNames[city]} onClose={close}>
      <div class="stack city-sheet">
        <ActingFor />
        <Skyline known={known} />
        <WayHome only={city} code={code} />
        {!me.out_of_play && <Defend {...visit} />}
        <Segments label={t.sections} options={t.parts} value={part} onChoose={setPart} />
        {loose && stocked && (
          <Segments label={t.payWith} options={t.purses} value={pay} onChoose={setPurse} />
        )}
        <Part {...visit} />
      </div>
    </Sheet>
  );
}
