import tag from "icon:key";
import { icons } from "../../shared/heroes/icons";
import { propName } from "../../shared/heroes/names";
import { catalogue } from "../../shared/language";
import { Icon } from "../../shared/ui/Icon";
import { Sheet } from "../../shared/ui/Sheet";
import { useStored } from "../shell/stored";
import { ActButton, ConfirmAct } from "./ActButton";
import { CodeSheet } from "./CodeSheet";
import { type Act, storageKey, usePlay } from "./play";

const t = catalogue({
  en: {
    title: "In the field",
    again: "Take another",
    grab: "In this game, just grab a ball: no phone is needed at a mine.",
    otherMine: "Other mine",
    whichMine: "Which mine?",
    take: "Take a resource",
    artifact: "Artifact",
    star: "Star",
    code: "Type a code",
    codeNote: "Or scan the sign with your camera",
    inHand: "Only with it in your hand.",
    takeIt: "Take it",
  },
  es: {
    title: "En el campo",
    again: "Coger otro",
    grab: "En esta partida basta con coger una bola: en la mina no hace falta el móvil.",
    otherMine: "Otra mina",
    whichMine: "¿Qué mina?",
    take: "Coger un recurso",
    artifact: "Artefacto",
    star: "Eje estelar",
    code: "Escribir un código",
    codeNote: "O escanea el cartel con la cámara",
    inHand: "Solo si lo tienes en la mano.",
    takeIt: "Cogerlo",
  },
});

const takings = {
  take_resource: { what: "resource", icon: icons.mine },
  take_artifact: { what: "artifact", icon: icons.artifact },
  take_star: { what: "star", icon: icons.star },
};
type Taking = Act & { do: keyof typeof takings };

export function TakeSheet({ act }: { act: Taking }) {
  const { can, rules } = usePlay().view;
  const { icon, what } = takings[act.do];
  const ball = act.do === "take_resource" && rules.loose_resources;
  return (
    <ConfirmAct act={act} verdict={can.hero[act.do]} details={{ what }} kind="primary" action={t.takeIt}>
      <Icon of={icon} class="portrait" />
      <p class="centred">{ball ? t.grab : t.inHand}</p>
    </ConfirmAct>
  );
}

function MineSheet() {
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

/** Mines, artifacts and stars. The mine of last time is one tap away. */
export function Field() {
  const { view, me, seat, open } = usePlay();
  const can = view.can.hero;
  const remembered = useStored<number | null>(storageKey(view, "mine"), null);
  const lastMine = me.last_place?.startsWith("mine:")
    ? Number(me.last_place.slice("mine:".length))
    : remembered;
  const byCode = view.rules.presence && seat;
  const mines = !view.rules.loose_resources && !byCode;
  const mine = { verdict: can.take_resource, details: { what: "resource" }, icon: icons.mine };

  function treasure(verb: "take_artifact" | "take_star", label: string) {
    const { icon, what } = takings[verb];
    const sheet = byCode ? <CodeSheet act={{ do: verb }} /> : <TakeSheet act={{ do: verb }} />;
    return (
      <ActButton verdict={can[verb]} details={{ what }} icon={icon} label={label} onTap={() => open(sheet)} />
    );
  }

  return (
    <section class="stack">
      <h2 class="rule">{t.title}</h2>
      <div class="pair field-acts">
        {mines && lastMine && (
          <ActButton
            {...mine}
            look="primary"
            act={{ do: "take_resource", mine: lastMine }}
            label={propName(`mine:${lastMine}`)}
            note={t.again}
          />
        )}
        {mines && (
          <ActButton
            {...mine}
            look={lastMine ? "" : "primary whole"}
            label={lastMine ? t.otherMine : t.take}
            onTap={() => open(<MineSheet />)}
          />
        )}
        {byCode && (
          <ActButton
            look="primary whole"
            icon={tag}
            label={t.code}
            note={t.codeNote}
            onTap={() => open(<CodeSheet />)}
          />
        )}
        {treasure("take_artifact", t.artifact)}
        {treasure("take_star", t.star)}
      </div>
    </section>
  );
}
