import bell from "icon:ringing-bell";
import { catalogue } from "../../shared/language";
import { clockText } from "../../shared/time";
import { senderOf } from "../journal/EntryText";
import { LongList } from "../parts/LongList";
import { Panel } from "../parts/Panel";
import { contactText, isSilent, seatsPresent } from "../players/contact";
import { HeroSheet } from "../players/HeroSheet";
import { useTable } from "../table/context";
import { CallCard } from "./CallCard";

const t = catalogue({
  en: {
    title: "Inbox",
    calm: "Nobody is calling.",
    silent: (many: number) => `Silent phones (${many})`,
    refused: (many: number) => `Refused commands (${many})`,
    tried: (who: string, verb: string) => `${who} tried to ${verb}`,
  },
  es: {
    title: "Avisos",
    calm: "Nadie llama.",
    silent: (many) => `Móviles en silencio (${many})`,
    refused: (many) => `Órdenes rechazadas (${many})`,
    tried: (who, verb) => `${who} intentó ${verb}`,
  },
});

function SilentPhones() {
  const table = useTable();
  const { desk, nameOf, open } = table;
  const silent = seatsPresent(table).filter(([hero]) => isSilent(hero, table));
  if (silent.length === 0) return null;
  return (
    <details>
      <summary>{t.silent(silent.length)}</summary>
      <LongList items={silent} first={8}>
        {([hero, seat]) => (
          <li key={hero}>
            <button type="button" class="row-button" onClick={() => open(<HeroSheet hero={hero} />)}>
              <strong class="grow">{nameOf(hero)}</strong>{" "}
              <small class="muted">{contactText(seat, desk.now)}</small>
            </button>
          </li>
        )}
      </LongList>
    </details>
  );
}

function Refusals() {
  const table = useTable();
  const { desk, ruleset, nameOf } = table;
  if (desk.refusals.length === 0) return null;
  return (
    <details>
      <summary>{t.refused(desk.refusals.length)}</summary>
      <LongList items={[...desk.refusals].reverse()} first={8}>
        {(refusal) => {
          const who = refusal.hero ? nameOf(refusal.hero) : (senderOf(refusal, table) ?? "");
          return (
            <li>
              <span class="grow sentence">
                {t.tried(who, ruleset.verb?.(refusal.do) ?? `“${refusal.do}”`)}
                <small class="muted">
                  {clockText(refusal.at_ms)} · {ruleset.explain(refusal)}
                </small>
              </span>
            </li>
          );
        }}
      </LongList>
    </details>
  );
}

export function Inbox() {
  const calls = useTable().desk.calls.filter((call) => call.open);
  calls.sort((a, b) => Number(b.kind === "emergency") - Number(a.kind === "emergency") || a.at - b.at);
  return (
    <Panel title={t.title} icon={bell}>
      <LongList items={calls} first={5} empty={t.calm} class="calls">
        {(call) => <CallCard key={call.id} call={call} />}
      </LongList>
      <SilentPhones />
      <Refusals />
    </Panel>
  );
}
