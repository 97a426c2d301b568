import "./events.css";
import quill from "icon:quill-ink";
import trumpet from "icon:trumpet-flag";
import t from "#messages/heroes-events/timeline";
import type { AgendaItem, HeroesView, ProclamationFields } from "../../../../../generated/protocol";
import { durationText, spokenClockText } from "../../../../../lib/time";
import { Countdown } from "../../../../../lib/ui/Countdown";
import { Icon } from "../../../../../lib/ui/Icon";
import { Panel, Tag } from "../../../../../shell/desk/ui/Panel";
import { effectText } from "../../../proclamations/effect-text";
import { effectIcon } from "../../../proclamations/effects";
import { useHeroesGame } from "../../game";
import { ideas } from "./draft";
import { EndEvent, EventDialog, useNextMinute } from "./EventDialog";

/** Why a planned event may come to nothing. */
function doubtAbout({ since_ms, fields: { effect } }: AgendaItem, view: HeroesView): string {
  const limitMs = view.phase === "lobby" ? view.rules.time_limit * 1000 : view.ends_at_ms;
  if (limitMs && since_ms >= limitMs) return t.afterTheEnd;
  const { mines } = view.props;
  return effect?.kind === "close_mine" && mines > 0 && effect.mine > mines ? t.noSuchMine({ mines }) : "";
}

function Stop({ item }: { item: AgendaItem }) {
  const { view, clock, open } = useHeroesGame();
  const { id, fields, state, since_ms, until_ms } = item;
  const live = view.phase !== "ended";
  const doubt = live && state === "planned" && doubtAbout(item, view);
  const length = until_ms !== null && durationText(Math.round((until_ms - since_ms) / 1000));
  return (
    <li class={state}>
      <button
        type="button"
        class="row-button"
        disabled={!live || state === "over"}
        onClick={() =>
          open(state === "planned" ? <EventDialog id={id} fields={fields} /> : <EndEvent item={item} />)
        }
      >
        <time>{spokenClockText(since_ms)}</time>
        <span class="seal">
          <Icon of={effectIcon(fields.effect)} />
        </span>
        <span class="grow">
          <strong>{fields.title}</strong>
          <small>{[effectText(fields.effect), length].filter(Boolean).join(" · ")}</small>
          {state === "running" && live ? (
            <Countdown clock={clock} untilMs={until_ms ?? 0} />
          ) : (
            <small class="muted">{state === "planned" ? t.secret : t.over}</small>
          )}
          {doubt && <Tag tone="warning">{doubt}</Tag>}
        </span>
      </button>
    </li>
  );
}

function Ideas() {
  const { view, open } = useHeroesGame();
  const nextMinute = useNextMinute();
  function begin(idea: ProclamationFields) {
    const at_seconds = view.phase === "lobby" ? nextMinute() * 60 : undefined;
    open(<EventDialog fields={{ ...idea, at_seconds }} />);
  }
  return (
    <fieldset class="event-ideas">
      <legend>{view.phase === "lobby" ? t.add : t.proclaim}</legend>
      {ideas().map((idea) => (
        <button key={idea.title} type="button" title={effectText(idea.effect)} onClick={() => begin(idea)}>
          <span class="seal" data-side={idea.effect?.kind === "bonus" ? idea.effect.side : undefined}>
            <Icon of={effectIcon(idea.effect)} />
          </span>
          {idea.title}
        </button>
      ))}
      <button type="button" onClick={() => begin({ title: "" })}>
        <span class="seal">
          <Icon of={quill} />
        </span>
        {t.own}
      </button>
    </fieldset>
  );
}

/** The afternoon's events in order, in the set-up and during the game. The ideas come first, so that they never move. */
export function Events() {
  const { view } = useHeroesGame();
  const { agenda = [], phase } = view;
  if (phase === "ended" && agenda.length === 0) return null;
  return (
    <Panel title={t.title} icon={trumpet}>
      {phase === "lobby" && <p class="muted">{t.about}</p>}
      {phase !== "ended" && <Ideas />}
      {agenda.length > 0 && (
        <ol class="agenda" aria-label={t.timeline}>
          {agenda.map((item) => (
            <Stop key={item.id} item={item} />
          ))}
        </ol>
      )}
    </Panel>
  );
}
