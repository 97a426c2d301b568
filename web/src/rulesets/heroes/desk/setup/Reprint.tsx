import papers from "icon:papers";
import t from "#messages/heroes-desk/reprint";
import { list } from "../../../../lib/messages/wording";
import { usePolled } from "../../../../lib/polling";
import { Button } from "../../../../lib/ui/Button";
import { api } from "../../../../shell/desk/api";
import { pageFor } from "../../../../shell/desk/navigation";
import { useServer } from "../../../../shell/desk/server";
import { Check } from "../../../../shell/desk/setup/StartStep";
import { useTask } from "../../../../shell/desk/task";
import { LinkButton, Panel, Problem } from "../../../../shell/desk/ui/Panel";
import { usePlan } from "../../map/fetch";
import { marksOf, outdated } from "../../print/printed";
import { useHeroesGame } from "../game";

const askEveryMs = 3000;

function useOutdated() {
  const { game, view, desk } = useHeroesGame();
  const path = { game };
  const subject = { view, desk, url: useServer().url, plan: usePlan(game, JSON.stringify(view.props)) };
  const { value, refresh } = usePolled(() => api("GET /api/games/{game}/printed", { path }), askEveryMs);
  const { parts, changed } = outdated(subject, value ?? { parts: {} });

  async function accept() {
    const numbers = Object.values(view.heroes).map((hero) => hero.number);
    const lasts = [value?.parts.badges, value?.parts.cards].map((marks) => Number(marks?.last ?? 0));
    const badges = Math.max(...lasts, ...numbers);
    await api("POST /api/games/{game}/printed", { path, body: marksOf(subject, parts, badges) });
    refresh();
  }

  return { parts, changed, accept, named: list(parts.map((part) => t.parts[part])) };
}

function Notice() {
  const { game } = useHeroesGame();
  const { parts, changed, accept, named } = useOutdated();
  const { run, pending, problem } = useTask();
  if (parts.length === 0) return null;
  return (
    <Panel title={t.title} icon={papers}>
      <p class="notice" role="status">
        {t.changed({ things: list(changed.map((thing) => t.things[thing])) })} {t.again({ parts: named })}
      </p>
      <div class="buttons">
        <LinkButton href={pageFor("/print", game, { parts: parts.join() })} icon={papers}>
          {t.print}
        </LinkButton>
        <Button pending={pending} onClick={() => run(accept)}>
          {t.byHand}
        </Button>
      </div>
      <Problem text={problem} />
    </Panel>
  );
}

function Line() {
  const { named } = useOutdated();
  return named ? <Check ok={false}>{t.stale({ parts: named })}</Check> : null;
}

/** Says what to print again. An emergency needs the room, and after the end nobody reads the paper. */
export function Reprint() {
  const { game, view, desk } = useHeroesGame();
  return desk.details.printed_url && !view.emergency && view.phase !== "ended" ? <Notice key={game} /> : null;
}

/** The same, as a line of the Start step. */
export function PaperCheck() {
  const { game, desk } = useHeroesGame();
  return desk.details.printed_url ? <Line key={game} /> : null;
}
