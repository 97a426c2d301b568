import papers from "icon:papers";
import save from "icon:save-arrow";
import "./paper.css";
import "./forms.css";
import "./filled.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import t from "#messages/desk/paper";
import { download, fileName } from "../../../lib/download";
import { language } from "../../../lib/messages/messages";
import { momentText } from "../../../lib/time";
import { Button } from "../../../lib/ui/Button";
import { Chips } from "../ui/fields";
import { LetterheadContext } from "./Paper";
import { type LastState, pilesOf } from "./piles";
import { savedSheets } from "./saved-sheets";
import { useServerReturn } from "./server-return";

function momentOf({ view, heardOn, heardAtMs }: LastState): string {
  const time = new Date(heardOn).toLocaleTimeString(language());
  return view.phase === "lobby" ? t.inLobby({ time }) : t.moment({ time, played: momentText(heardAtMs) });
}

/** Without the server this page cannot load again, so the browser asks before it lets go. */
function useLeavingGuard(): void {
  useEffect(() => {
    const ask = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, []);
}

/** It floats over the foot of the screen, so that it is seen at once and moves nothing. */
function ServerBack({ game, onClose }: { game: string; onClose(): void }) {
  const { back, called } = useServerReturn(game);
  if (!back) return null;
  return (
    <div class={`server-back ${called ? "alarm" : "notice"}`} role="alert">
      <span class="grow">{called ? t.called : t.back}</span>
      <Button onClick={onClose}>{t.toDesk}</Button>
    </div>
  );
}

/** The screen shows one pile at a time, so that it can be held out to a player. Printing and saving take them all. */
export function OnPaper({ last, onClose }: { last: LastState; onClose(): void }) {
  const piles = useMemo(() => pilesOf(last), [last, language()]);
  const [chosen, choose] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  const sheets = useRef<HTMLDivElement>(null);
  const { name } = last.view.game;
  const moment = momentOf(last);
  useLeavingGuard();
  useLayoutEffect(() => heading.current?.focus(), []);

  function saveAll() {
    if (sheets.current) download(fileName(`${name} ${t.title}`, "html"), savedSheets(name, sheets.current));
  }

  return (
    <main class="on-paper">
      <div class="paper-tools stack">
        <div class="panel-title">
          <h1 ref={heading} tabIndex={-1}>
            {t.title}
          </h1>
          <Button onClick={onClose}>{t.toDesk}</Button>
        </div>
        <p class="notice">{t.doNotReload}</p>
        <div class="buttons">
          <Button kind="primary" icon={papers} onClick={() => print()}>
            {t.print}
          </Button>
          <Button icon={save} onClick={saveAll}>
            {t.save}
          </Button>
        </div>
        <small class="muted">
          {t.takesAll} {!isSecureContext && t.keep}
        </small>
        <Chips
          label={t.piles}
          value={chosen}
          onChange={choose}
          options={piles.map((pile, index) => [index, pile.name] as const)}
        />
      </div>
      <div class="filled" ref={sheets}>
        {piles.map(({ readers, pages }, index) => (
          <div key={index} class={index === chosen ? "" : "face-down"}>
            <LetterheadContext.Provider value={{ readers, moment }}>{pages}</LetterheadContext.Provider>
          </div>
        ))}
      </div>
      <ServerBack game={last.game} onClose={onClose} />
    </main>
  );
}
