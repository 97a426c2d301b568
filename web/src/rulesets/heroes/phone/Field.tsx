import tag from "icon:key";
import padlock from "icon:padlock";
import propNames from "#messages/heroes/props";
import t from "#messages/heroes-phone/field";
import { Icon } from "../../../lib/ui/Icon";
import { Sheet } from "../../../lib/ui/Sheet";
import { useStored } from "../../../shell/phone/stored";
import { icons } from "../icons";
import { propName } from "../names";
import { ActButton, ConfirmAct, useWhyNot } from "./ActButton";
import { CodeSheet } from "./CodeSheet";
import { noRoomFor } from "./EnemySheet";
import { type Act, storageKey, usePlay } from "./play";

const takings = () => ({
  take_resource: { what: "resource", icon: icons.mine },
  take_artifact: { what: "artifact", icon: icons.artifact },
  take_star: { what: "star", icon: icons.star },
});
type Taking = Act & { do: keyof ReturnType<typeof takings> };

export function TakeSheet({ act }: { act: Taking }) {
  const { view, me, waiting, close } = usePlay();
  const { can, rules } = view;
  const whyNot = useWhyNot();
  const { icon, what } = takings()[act.do];
  if (act.do === "take_resource" && rules.loose_resources) {
    return (
      <Sheet title={propName(`mine:${act.mine}`)} onClose={close}>
        <Icon of={icon} class="portrait" />
        <p class="centred">{whyNot("ok", undefined, act) ?? t.grab}</p>
      </Sheet>
    );
  }
  const mayBeFull =
    waiting.length > 0 && what !== "star" && noRoomFor(me, what === "artifact" ? what : "resource");
  return (
    <ConfirmAct act={act} verdict={can.hero[act.do]} details={{ what }} kind="primary" action={t.takeIt}>
      <Icon of={icon} class="portrait" />
      <p class={mayBeFull ? "problem centred" : "centred"}>{mayBeFull || t.inHand}</p>
    </ConfirmAct>
  );
}

export function MineSheet() {
  const { view, close } = usePlay();
  const mines = Array.from({ length: view.props.mines }, (_, index) => index + 1);
  return (
    <Sheet title={t.whichMine} onClose={close}>
      <div class="mines">
        {mines.map((mine) => (
          <ActButton
            key={mine}
            look="tile"
            act={{ do: "take_resource", mine }}
            icon={icons.mine}
            label={propName(`mine:${mine}`)}
          />
        ))}
      </div>
    </Sheet>
  );
}

/** Mines, artifacts and stars, in one row whose buttons keep their size. The mine of last time is one tap away. */
export function Field() {
  const { view, me, seat, waiting, open } = usePlay();
  const can = view.can.hero;
  const whyNot = useWhyNot();
  const remembered = useStored<number | null>(storageKey(view, "mine"), null);
  const lastMine = me.last_place?.startsWith("mine:")
    ? Number(me.last_place.slice("mine:".length))
    : remembered;
  const byCode = view.rules.presence && seat;
  const mines = !view.rules.loose_resources && !byCode;
  const verbs: Taking["do"][] = [
    ...(mines ? (["take_resource"] as const) : []),
    "take_artifact",
    "take_star",
  ];
  // A tally only warns: the tap is kept all the same, and the server has the last word.
  const mayBeFull = mines && waiting.length > 0 && noRoomFor(me, "resource");
  const reasons = new Set(verbs.flatMap((verb) => whyNot(can[verb], takings()[verb]) ?? []));
  if (mayBeFull) reasons.add(mayBeFull);
  const tile = (verb: Taking["do"]) => ({
    verdict: can[verb],
    details: takings()[verb],
    icon: takings()[verb].icon,
  });

  function treasure(verb: "take_artifact" | "take_star", label: string) {
    const sheet = byCode ? <CodeSheet act={{ do: verb }} /> : <TakeSheet act={{ do: verb }} />;
    return <ActButton {...tile(verb)} look="tile" label={label} onTap={() => open(sheet)} />;
  }

  return (
    <section aria-label={t.title}>
      <div class="field-acts">
        {mines && lastMine && (
          <ActButton
            {...tile("take_resource")}
            look="tile primary"
            act={{ do: "take_resource", mine: lastMine }}
            label={t.again({ mine: lastMine })}
          />
        )}
        {mines && (
          <ActButton
            {...tile("take_resource")}
            look={lastMine ? "tile" : "tile primary"}
            label={lastMine ? t.otherMine : t.take}
            onTap={() => open(<MineSheet />)}
          />
        )}
        {byCode && (
          <ActButton look="tile primary" icon={tag} label={t.code} onTap={() => open(<CodeSheet />)} />
        )}
        {treasure("take_artifact", propNames.artifact)}
        {treasure("take_star", propNames.star)}
      </div>
      {reasons.size > 0 && (
        <p class="field-reasons">
          <Icon of={padlock} /> {[...reasons].join(" · ")}
        </p>
      )}
    </section>
  );
}
