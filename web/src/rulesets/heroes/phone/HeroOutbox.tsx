import t from "#messages/heroes-phone/draftList";
import { Icon } from "../../../lib/ui/Icon";
import { OutboxList } from "../../../shell/phone/outbox/OutboxList";
import { icons } from "../icons";
import { isFight } from "./outbox-rules";
import { type Act, usePlay } from "./play";

const isReport = (act: Act) => act.do === "concede" || act.do === "claim_win";

/** The outbox, as a hero sees it. */
export function HeroOutbox() {
  const { outbox, view, link, seat, waiting } = usePlay();
  const fight =
    link.status === "live" ? undefined : waiting.filter((act) => isFight(act) || isReport(act)).pop();
  const onCard = view.rules.field_fights && seat && fight?.do === "attack";
  return (
    <OutboxList outbox={outbox} view={view}>
      {onCard ? <p class="strip">{t.useCard}</p> : fight && isFight(fight) && <FistsUp />}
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
