import campWords from "#messages/camp/signs";
import t from "#messages/print/signs";
import { Icon } from "../../../../lib/ui/Icon";
import { inPages, Paper } from "../../../../shell/desk/paper/Paper";
import { cityIcon, icons } from "../../icons";
import { cityIds, propName } from "../../names";
import { type Kit, type KitPart, propsOf, scanLink, withPhones } from "../kit";
import { ScanCode } from "../ScanCode";

interface SignProps {
  kit: Kit;
  prop: string;
}

function PropCode({ kit, prop }: SignProps) {
  const code = kit.codes.props[prop] ?? "";
  return withPhones(kit) ? <ScanCode link={scanLink(kit, code)} code={code} /> : null;
}

function CitySign({ kit, prop }: SignProps) {
  return (
    <Paper kit={kit} title={propName(prop)} class="city-sign framed">
      <Icon of={cityIcon(prop.replace("city:", ""))} />
      <h2>{propName(prop)}</h2>
      <PropCode kit={kit} prop={prop} />
      <div>
        <p>{withPhones(kit) ? t.yours : campWords.yours}</p>
        <p>{t.theirs({ regiments: kit.view.rules.limits.siege_regiments })}</p>
      </div>
      <p class="fine">{t.passerBy}</p>
    </Paper>
  );
}

function MineSign({ kit, prop }: SignProps) {
  const { rules, props } = kit.view;
  const words = withPhones(kit) ? t : campWords;
  return (
    <div class="mine-sign framed">
      <div>
        <Icon of={icons.mine} />
        <h2>{propName(prop)}</h2>
        <p>{rules.loose_resources ? words.looseMine : words.scanMine}</p>
        <p class="fine">{t.stock({ balls: props.mine_stock })}</p>
      </div>
      <PropCode kit={kit} prop={prop} />
      <p class="fine">{t.passerBy}</p>
    </div>
  );
}

function Signs({ kit }: { kit: Kit }) {
  return (
    <>
      {cityIds.map((city) => (
        <CitySign key={city} kit={kit} prop={`city:${city}`} />
      ))}
      {inPages(propsOf(kit, "mine"), 2).map((mines, page) => (
        <Paper key={page} kit={kit} title={t.title} class="halves">
          {mines.map(([prop]) => (
            <MineSign key={prop} kit={kit} prop={prop} />
          ))}
        </Paper>
      ))}
    </>
  );
}

export const signs: KitPart = {
  id: "signs",
  title: () => t.title,
  note: () => t.note,
  Sheets: Signs,
};
