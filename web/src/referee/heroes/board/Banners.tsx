import projector from "icon:film-projector";
import laurels from "icon:laurels-trophy";
import type { Winner } from "../../../generated/protocol";
import { sideNames } from "../../../shared/heroes/names";
import { catalogue } from "../../../shared/language";
import { Button } from "../../../shared/ui/Button";
import { Icon } from "../../../shared/ui/Icon";
import { EntryText } from "../../journal/EntryText";
import { TakeBackButton } from "../../journal/TakeBack";
import { pageFor } from "../../navigation";
import { LinkButton } from "../../parts/Panel";
import { CommandDialog } from "../../table/command";
import { useHeroesTable } from "../table";
import { ReturnedProps } from "./ReturnedProps";

const t = catalogue({
  en: {
    victory: "Victory",
    wins: (side: string) => `${side} wins`,
    draw: "A draw",
    waits: "It waits for your word. No secret is revealed until then.",
    confirm: "Confirm the victory",
    effect: "The game ends, and every secret is shown to everyone. Hear any dispute first.",
    replay: "Watch the replay",
  },
  es: {
    victory: "Victoria",
    wins: (side) => `Gana el ${side}`,
    draw: "Empate",
    waits: "Espera tu palabra. Hasta entonces no se revela ningún secreto.",
    confirm: "Confirmar la victoria",
    effect: "La partida termina y todos los secretos quedan a la vista. Atiende antes cualquier reclamación.",
    replay: "Ver la repetición",
  },
});

function ConfirmVictory() {
  return (
    <CommandDialog title={t.confirm} kind="primary" command={{ do: "confirm_victory" }}>
      <p>{t.effect}</p>
    </CommandDialog>
  );
}

function Victory({ winner }: { winner: Winner }) {
  const { game, view, journal, open } = useHeroesTable();
  const pending = view.victory_pending;
  const claims = journal.entries.filter(
    (entry) => entry.standing === "live" && entry.events?.some(({ type }) => type === "victory_claimed"),
  );
  const claim = claims.pop();
  return (
    <section class="victory" data-side={winner === "draw" ? "none" : winner} aria-label={t.victory}>
      <Icon of={laurels} />
      <div class="stack grow">
        <h2>{winner === "draw" ? t.draw : t.wins(sideNames[winner])}</h2>
        {pending && <p>{t.waits}</p>}
        {pending && claim && (
          <div class="disputed">
            <EntryText entry={claim} />
            <TakeBackButton entry={claim} />
          </div>
        )}
        <div class="buttons">
          {pending ? (
            <Button kind="primary" onClick={() => open(<ConfirmVictory />)}>
              {t.confirm}
            </Button>
          ) : (
            <LinkButton primary href={pageFor("/replay", game)} icon={projector}>
              {t.replay}
            </LinkButton>
          )}
        </div>
      </div>
    </section>
  );
}

export function Banners() {
  const { view } = useHeroesTable();
  const winner = view.winner ?? view.pending_winner;
  return winner ? <Victory winner={winner} /> : <ReturnedProps />;
}
