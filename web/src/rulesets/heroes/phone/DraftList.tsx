import t from "#messages/heroes-phone/draftList";
import { Icon } from "../../../lib/ui/Icon";
import { OutboxList } from "../../../shell/phone/outbox/OutboxList";
import { icons } from "../icons";
import { isFight } from "./outbox-rules";
import { usePlay } from "./play";

/** The outbox, as a hero sees it. */
export function DraftList() {
  const { outbox, view, link, waiting } = usePlay();
  return (
    <OutboxList outbox={outbox} view={view}>
      {link.status !== "live" && waiting.some(isFight) && <FistsUp />}
    </OutboxList>
  );
}

/** Out of reach, nobody can be told of a fight: both stop playing until they can. */
export function FistsUp() {
  return (
    <p class="strip fists">
      <Icon of={icons.fist} /> {t.fists}
    </p>
  );
}
