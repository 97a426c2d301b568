import t from "#messages/print/blanks";
import { upTo } from "../../../../shell/desk/paper/forms";
import { inPages, Paper } from "../../../../shell/desk/paper/Paper";
import { type Kit, type KitPart, withPhones } from "../kit";
import { BattleSheet } from "./BattleSheet";
import { CitySheet } from "./CitySheet";
import { HeroSheet } from "./HeroSheet";

function Blanks({ kit }: { kit: Kit }) {
  return (
    <>
      {inPages(upTo(kit.players), 6).map((_, page) => (
        <Paper key={page} kit={kit} title={t.title} class="cut-outs six">
          {upTo(6).map((sheet) => (
            <HeroSheet key={sheet} view={kit.view} />
          ))}
        </Paper>
      ))}
      <CitySheet kit={kit} />
      <BattleSheet kit={kit} />
    </>
  );
}

export const blankSheets: KitPart = {
  id: "blanks",
  title: () => t.title,
  note: () => t.note,
  Sheets: Blanks,
  usual: withPhones,
};
