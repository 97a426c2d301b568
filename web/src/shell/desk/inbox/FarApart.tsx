import check from "icon:check-mark";
import t from "#messages/desk/farApart";
import type { FarApart, Sighting } from "../../../generated/protocol";
import { usePolled } from "../../../lib/polling";
import { clockText } from "../../../lib/time";
import { Button } from "../../../lib/ui/Button";
import { useArmed } from "../../../lib/ui/Sheet";
import { api } from "../api";
import { useLiveGame } from "../game/context";
import { HeroSheet } from "../players/HeroSheet";
import { useTask } from "../task";
import { LongList } from "../ui/LongList";
import { Problem } from "../ui/Panel";
import { verbText } from "./verbs";

const askEveryMs = 2000;

/** Acts further apart on the field's plan than anyone could have run. */
export function useFarApart() {
  const { game, view, ruleset } = useLiveGame();
  const path = { game };
  const hasPlaces = ruleset.placeName && view.phase !== "lobby";
  const { value, refresh } = usePolled(
    async () => (hasPlaces ? (await api("GET /api/games/{game}/far-apart", { path })).flags : []),
    askEveryMs,
  );

  async function dismiss(flags: FarApart[]) {
    const entries = flags.map(({ entry }) => entry);
    await api("POST /api/games/{game}/far-apart/dismiss", { path, body: { entries } });
    refresh();
  }

  return { flags: value ?? [], dismiss };
}

export type Flags = ReturnType<typeof useFarApart>;

function FlagCard({ flag, place, onDismiss }: { flag: FarApart; place: number; onDismiss(): void }) {
  const disabled = !useArmed(place);
  const { ruleset, nameOf, open } = useLiveGame();
  const { from, to, attack_ms, metres, seconds } = flag;
  const met = attack_ms !== null;
  const line = (act: Sighting) => {
    const what = `${ruleset.placeName?.(act.place)}: ${verbText(act.do, ruleset.verbs)}`;
    return [clockText(act.at_ms), met && nameOf(act.hero), what].filter(Boolean).join(" · ");
  };
  const names = { name: nameOf(from.hero), target: nameOf(to.hero) };
  return (
    <li class="call" data-kind="far-apart">
      <strong>{met ? t.fight(names) : t.acts(names)}</strong>
      <div>
        <p>{line(from)}</p>
        <p>{line(to)}</p>
      </div>
      <p>
        {met ? t.met({ metres, seconds, time: clockText(attack_ms) }) : t.apart({ metres, seconds })}
        <small class="muted">{t.innocent}</small>
      </p>
      <div class="buttons">
        <Button onClick={() => open(<HeroSheet hero={from.hero} />)}>{t.see}</Button>
        <Button icon={check} disabled={disabled} onClick={onDismiss}>
          {t.dismiss}
        </Button>
      </div>
    </li>
  );
}

export function FarApartFlags({ flags, dismiss }: Flags) {
  const { run, pending, problem } = useTask();
  if (flags.length === 0) return null;
  return (
    <>
      <LongList items={flags} first={2} class="calls">
        {(flag, place) => (
          <FlagCard key={flag.entry} flag={flag} place={place} onDismiss={() => run(() => dismiss([flag]))} />
        )}
      </LongList>
      {flags.length > 2 && (
        <Button pending={pending} onClick={() => run(() => dismiss(flags))}>
          {t.dismissAll({ count: flags.length })}
        </Button>
      )}
      <Problem text={problem} />
    </>
  );
}
