import projector from "icon:film-projector";
import book from "icon:open-book";
import bin from "icon:trash-can";
import { useState } from "preact/hooks";
import type { GameSummary } from "../../generated/protocol";
import { ImportLog } from "../../replay/keep/ImportLog";
import { catalogue, count, language } from "../../shared/language";
import { explain } from "../../shared/refusals";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { Confirm } from "../../shared/ui/Sheet";
import { api } from "../api";
import { goTo } from "../navigation";
import { LongList } from "../parts/LongList";
import { Panel, Problem, Tag } from "../parts/Panel";
import { usePolled } from "../polling";
import { rulesetTitle } from "../rulesets";
import { useServer } from "../server";
import { useTask } from "../task";

const t = catalogue({
  en: {
    title: "Games",
    none: "No games yet.",
    players: (many: number) => count(many, "player"),
    over: "Over",
    erase: (name: string) => `Delete ${name}`,
    warning: "This erases the game, its journal and its players' names for good. Older backups keep theirs.",
    notOver: "This game has not ended. Its players will be cut off.",
    forGood: "Delete for good",
    replay: (name: string) => `Replay and downloads of ${name}`,
  },
  es: {
    title: "Partidas",
    none: "Aún no hay partidas.",
    players: (many) => count(many, "jugador", "jugadores"),
    over: "Terminada",
    erase: (name) => `Borrar ${name}`,
    warning:
      "Se borran para siempre la partida, su registro y los nombres de sus jugadores. Las copias anteriores conservan los suyos.",
    notOver: "Esta partida no ha terminado. Sus jugadores se quedarán fuera.",
    forGood: "Borrar para siempre",
    replay: (name) => `Repetición y descargas de ${name}`,
  },
});

function DeleteGame({ doomed, onClose }: { doomed: GameSummary; onClose(): void }) {
  const { run, pending, problem } = useTask();
  const erase = () => api("DELETE /api/games/{game}", { path: { game: doomed.game } }).then(onClose);
  return (
    <Confirm
      title={t.erase(doomed.name)}
      action={t.forGood}
      pending={pending}
      onClose={onClose}
      onConfirm={() => run(erase)}
    >
      <p>{t.warning}</p>
      {!doomed.ended && <p class="problem">{t.notOver}</p>}
      <Problem text={problem} />
    </Confirm>
  );
}

export function Games() {
  const { value, error, refresh } = usePolled(() => api("GET /api/games"), 5000);
  const [doomed, setDoomed] = useState<GameSummary | null>(null);
  const mayDelete = useServer().role === "referee";
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });

  function closeDialog() {
    setDoomed(null);
    refresh();
  }

  return (
    <Panel title={t.title} icon={book}>
      <Problem text={error ? explain(error) : ""} />
      <LongList items={value?.games ?? []} first={10} empty={value ? t.none : ""}>
        {(game) => (
          <li key={game.game}>
            <button type="button" class="row-button" onClick={() => goTo(game.game)}>
              <span class="grow">
                <strong>{game.name}</strong>
                <small class="muted">
                  {rulesetTitle(game.ruleset)} · {t.players(game.players)} · {dates.format(game.created)}
                </small>
              </span>
              {game.ended && <Tag>{t.over}</Tag>}
            </button>
            <a
              class="button quiet"
              href={`/replay?game=${game.game}`}
              aria-label={t.replay(game.name)}
              title={t.replay(game.name)}
            >
              <Icon of={projector} />
            </a>
            {mayDelete && (
              <Button
                kind="quiet"
                icon={bin}
                aria-label={t.erase(game.name)}
                onClick={() => setDoomed(game)}
              />
            )}
          </li>
        )}
      </LongList>
      <ImportLog />
      {doomed && <DeleteGame doomed={doomed} onClose={closeDialog} />}
    </Panel>
  );
}
