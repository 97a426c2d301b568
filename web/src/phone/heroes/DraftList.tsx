import { icons } from "../../shared/heroes/icons";
import { catalogue } from "../../shared/language";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { ConfirmAct, useSending } from "./ActButton";
import { describe } from "./describe";
import { type Draft, dropDraft, useDrafts } from "./drafts";
import { usePlay } from "./play";

const t = catalogue({
  en: {
    draft: "Draft",
    waiting: "Kept until the signal is back. You will confirm it then.",
    ready: "The server has not confirmed it. Do it now?",
    fists: "Fists up, walk together to the signal.",
    confirm: "Confirm",
    discard: "Discard",
  },
  es: {
    draft: "Borrador",
    waiting: "Guardado hasta que vuelva la señal. Entonces lo confirmarás.",
    ready: "El servidor no lo ha confirmado. ¿Lo haces ahora?",
    fists: "Puños arriba: caminad juntos hasta la señal.",
    confirm: "Confirmar",
    discard: "Descartar",
  },
});

const fights = ["attack", "siege", "use"];
const costly = [...fights, "give", "abandon"];

export function DraftList() {
  const drafts = useDrafts(usePlay().view);
  return (
    <>
      {drafts.map((draft) => (
        <DraftCard key={draft.id} draft={draft} />
      ))}
    </>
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

function DraftCard({ draft }: { draft: Draft }) {
  const { view, link, act, open } = usePlay();
  const sending = useSending(draft.act);
  const live = link.status === "live";

  function confirm() {
    if (costly.includes(draft.act.do)) open(<ConfirmAct act={draft.act} draftId={draft.id} />);
    else void act(draft.act, draft.id);
  }

  return (
    <section class="card draft stack" aria-label={`${t.draft}: ${describe(draft.act, view)}`}>
      <p>
        <b>
          {t.draft}: {describe(draft.act, view)}.
        </b>{" "}
        {live ? t.ready : t.waiting}
      </p>
      {!live && fights.includes(draft.act.do) && <FistsUp />}
      <div class="pair">
        <Button onClick={() => dropDraft(view, draft.act)}>{t.discard}</Button>
        <Button kind="primary" disabled={!live} pending={sending} onClick={confirm}>
          {t.confirm}
        </Button>
      </div>
    </section>
  );
}
