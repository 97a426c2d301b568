import campWords from "#messages/camp/signs";
import t from "#messages/print/tags";
import { Icon } from "../../../../lib/ui/Icon";
import { inPages, Paper } from "../../../../shell/desk/paper/Paper";
import { icons } from "../../icons";
import { propName } from "../../names";
import { type Kit, type KitPart, propsOf, scanLink, withPhones } from "../kit";
import { ScanCode } from "../ScanCode";

function Tag({ kit, prop, code }: { kit: Kit; prop: string; code: string }) {
  const isStar = prop.startsWith("star:");
  const words = withPhones(kit) ? t : campWords;
  return (
    <div class="prop-tag">
      <span class="punch" />
      <h2>
        <Icon of={isStar ? icons.star : icons.artifact} /> {propName(prop)}
      </h2>
      <ScanCode link={scanLink(kit, code)} code={code} />
      <p class="fine">{isStar ? words.star : words.artifact({ bonus: kit.view.rules.bonuses.artifact })}</p>
    </div>
  );
}

function Tags({ kit }: { kit: Kit }) {
  const props = [...propsOf(kit, "star"), ...propsOf(kit, "artifact")];
  return (
    <>
      {inPages(props, 16).map((onPage, page) => (
        <Paper key={page} kit={kit} title={t.title} class="cut-outs sixteen">
          {onPage.map(([prop, code]) => (
            <Tag key={prop} kit={kit} prop={prop} code={code} />
          ))}
        </Paper>
      ))}
    </>
  );
}

export const tags: KitPart = {
  id: "tags",
  title: () => t.title,
  note: () => t.note,
  Sheets: Tags,
  usual: withPhones,
};
