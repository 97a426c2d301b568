import check from "icon:check-mark";
import t from "#messages/phone/resent";
import { raiseAlert } from "../../lib/alerts";
import { recall } from "../../lib/storage";
import { Button } from "../../lib/ui/Button";
import { Icon } from "../../lib/ui/Icon";
import { crossIcon } from "../../lib/ui/Sheet";
import { store, useStored } from "./stored";

/** What became of a command that the spare lacked. */
interface Resent {
  id: string;
  act: string;
  /** Why it was not done. */
  problem?: string;
}

const keyOf = (game: string) => `resent.${game}.phone`;

/** With no `resent`, the player is only told that the game has moved. */
export function reportResent(game: string, resent?: Resent): void {
  const others = recall<Resent[]>(keyOf(game), []).filter(({ id }) => id !== resent?.id);
  store(keyOf(game), resent ? [...others, resent] : others);
  if (resent) raiseAlert("notice");
}

/** Stays until the player puts it away. After a move, that tap also lets the new page make sounds. */
export function ResentNotice({ game, paused }: { game: string; paused: boolean }) {
  const lines = useStored<Resent[] | null>(keyOf(game), null);
  if (!lines) return null;
  return (
    <section class="card resent" aria-label={t.moved} aria-live="polite">
      <b>{t.moved}</b>
      <Button onClick={() => store(keyOf(game), null)}>{t.seen}</Button>
      {lines.map(({ id, act, problem }) => (
        <p key={id} class={problem ? "line refused" : "line"}>
          <Icon of={problem ? crossIcon : check} />
          {problem ? t.refused({ act, problem }) : t.done({ act })}
        </p>
      ))}
      {paused && <p class="muted">{t.waiting}</p>}
    </section>
  );
}
