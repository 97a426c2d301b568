import check from "icon:check-mark";
import t from "#messages/desk/callCard";
import type { Call } from "../../../generated/protocol";
import { quoted } from "../../../lib/messages/wording";
import { usePolled } from "../../../lib/polling";
import { Button } from "../../../lib/ui/Button";
import { useArmed } from "../../../lib/ui/Sheet";
import { api } from "../api";
import { Announce } from "../game/Announce";
import { CommandButton } from "../game/command";
import { useLiveGame } from "../game/context";
import { EntryText } from "../journal/EntryText";
import { VoidButton } from "../journal/VoidButton";
import { agoText } from "../players/contact";
import { HeroSheet } from "../players/HeroSheet";

/** The disputed entry as it now stands, which may be older than the stretch of the journal at hand. */
function Disputed({ number }: { number: number }) {
  const { game, journal } = useLiveGame();
  const query = { after: `${number - 1}`, limit: "1" };
  const fetched = usePolled(() => api("GET /api/games/{game}/entries", { path: { game }, query }), 5000);
  const first = fetched.value?.entries[0];
  if (!first) return null;
  const versions = journal.entries.filter((each) => each.kind === "command" && each.origin === first.origin);
  const entry = versions.pop() ?? first;
  return (
    <div class="disputed">
      <EntryText entry={entry} />
      <VoidButton entry={entry} />
    </div>
  );
}

/** `place` is its position in the list: a card that has just moved cannot be closed. */
export function CallCard({ call, place }: { call: Call; place: number }) {
  const disabled = !useArmed(place);
  const { desk, view, ruleset, nameOf, open } = useLiveGame();
  const name = nameOf(call.hero);
  const notes = [agoText(desk.now - call.at), ruleset.lastPlace?.(view, call.hero)];
  return (
    <li class="call" data-kind={call.kind}>
      <p>
        <strong>
          {call.upset_by
            ? t.upset({ marshal: desk.assistants[call.upset_by] ?? "", name })
            : t[call.kind]({ name })}
        </strong>
        <small class="muted">{notes.filter(Boolean).join(" · ")}</small>
      </p>
      {call.text && <p>{quoted(call.text)}</p>}
      {call.open && call.entry && <Disputed number={call.entry} />}
      <div class="buttons">
        <Button onClick={() => open(<HeroSheet hero={call.hero} />)}>{t.see}</Button>
        {!call.upset_by && <Button onClick={() => open(<Announce hero={call.hero} />)}>{t.reply}</Button>}
        {call.open ? (
          <CommandButton
            kind="primary"
            icon={check}
            disabled={disabled}
            command={{ do: "close_call", call: call.id }}
          >
            {t.done}
          </CommandButton>
        ) : (
          <CommandButton command={{ do: "reopen_call", call: call.id }}>{t.reopen}</CommandButton>
        )}
      </div>
    </li>
  );
}
