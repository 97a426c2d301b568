import nouns from "#messages/heroes/nouns";
import t from "#messages/heroes-phone/allySheet";
import { list } from "../../../lib/messages/wording";
import { Sheet } from "../../../lib/ui/Sheet";
import { regimentText } from "../battle-outcome";
import { creatureIcon, icons } from "../icons";
import { skillName, tiers } from "../names";
import { ActButton, ActingFor, ConfirmAct } from "./ActButton";
import { Holdings, TroopRow } from "./Holdings";
import { type Act, ally, usePlay } from "./play";

type Gift = Extract<Act, { do: "give" }>;

function Gifts({ target }: { target: string }) {
  const { view, me, id, side, open, undoable } = usePlay();

  function offer(gift: Omit<Gift, "do" | "target">, icon: string, label: string, note?: string) {
    const own = view.can.hero.give[gift.what];
    const act: Gift = { do: "give", target, ...gift };
    const confirmation = (
      <ConfirmAct act={act} kind="primary" icon={icon}>
        <p>
          <b>{label}.</b> {t.together}
        </p>
      </ConfirmAct>
    );
    const verdict = own === "ok" ? view.can.targets[target] : own;
    return (
      <ActButton
        key={`${label} ${note}`}
        verdict={verdict}
        details={{ what: gift.what }}
        icon={icon}
        label={label}
        note={note}
        {...(undoable ? { act } : { onTap: () => open(confirmation) })}
      />
    );
  }

  const regiments = (["army", "reserve"] as const).flatMap((from) =>
    tiers.flatMap((tier) => {
      const units = me[from][tier - 1];
      if (!units) return [];
      return offer(
        { what: "regiment", tier, from },
        creatureIcon(side, tier),
        regimentText(view, id, tier, units),
        nouns[from],
      );
    }),
  );
  return (
    <>
      <h3 class="rule">{t.give}</h3>
      {!view.rules.loose_resources && offer({ what: "resource" }, icons.resource, t.resource)}
      {offer({ what: "artifact" }, icons.artifact, t.artifact)}
      {regiments}
    </>
  );
}

export function AllySheet({ hero: id }: { hero: string }) {
  const play = usePlay();
  const hero = ally(play.view, id);
  // The referee may move an ally to the other side while this is open, and then its holdings are secret.
  const known = hero.side === play.me.side && hero.army;
  return (
    <Sheet title={`${hero.name} #${hero.number}`} onClose={play.close}>
      <ActingFor />
      {known && (
        <>
          <p>{list(hero.skills.map(skillName))}</p>
          <Holdings hero={hero} />
          {hero.reserve.some(Boolean) && (
            <div class="holdings">
              <small class="centred">{nouns.reserve}</small>
              <TroopRow troops={hero.reserve} side={play.side} label={nouns.reserve} />
            </div>
          )}
          {id !== play.id && <Gifts target={id} />}
        </>
      )}
    </Sheet>
  );
}
