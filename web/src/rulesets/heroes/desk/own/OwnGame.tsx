import back from "icon:open-book";
import quill from "icon:quill-ink";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import setupWords from "#messages/desk/setup";
import t from "#messages/heroes-own/door";
import partNames from "#messages/heroes-own/parts";
import { Button } from "../../../../lib/ui/Button";
import { Icon } from "../../../../lib/ui/Icon";
import { useHeroesGame } from "../game";
import { type Part, parts } from "./parts";
import "./own.css";

/** By game, so that a look at another step does not lose the organiser's place. */
const openParts = new Map<string, Part | undefined>();

/** A box is saved when it is left, and a reload does not leave it. */
function leaveBox() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function Workshop({ part, open }: { part: Part; open(part?: Part): void }) {
  const next = parts[parts.indexOf(part) + 1];
  useEffect(() => {
    addEventListener("beforeunload", leaveBox);
    return () => removeEventListener("beforeunload", leaveBox);
  }, []);
  function goOn() {
    open(next);
    scrollTo(0, 0);
  }
  return (
    <>
      <div class="panel-title">
        <h2>
          <Icon of={quill} /> {t.title}
        </h2>
        <Button icon={back} onClick={() => open()}>
          {t.back}
        </Button>
      </div>
      <nav class="own-parts" aria-label={t.title}>
        {parts.map((each) => (
          <button key={each.key} type="button" aria-pressed={each === part} onClick={() => open(each)}>
            <Icon of={each.icon} />
            {partNames[each.key]}
          </button>
        ))}
      </nav>
      <part.Editor />
      {next && (
        <Button kind="primary" class="next" icon={next.icon} onClick={goOn}>
          {setupWords.next({ step: partNames[next.key] })}
        </Button>
      )}
    </>
  );
}

/** A door above the house rules, which a referee who wants the book's game can walk past. */
export function OwnGame({ children }: { children: ComponentChildren }) {
  const { game } = useHeroesGame();
  const [part, setPart] = useState(
    () => openParts.get(game) ?? parts.find(({ key }) => key === history.state?.ownPart),
  );
  // The history's state outlives a reload.
  useEffect(() => history.replaceState({ ...history.state, ownPart: part?.key }, ""), [part]);
  function open(chosen?: Part) {
    openParts.set(game, chosen);
    setPart(chosen);
    if (!chosen || !part) scrollTo(0, 0);
  }
  if (part) return <Workshop part={part} open={open} />;
  return (
    <>
      <button type="button" class="preset own-door" onClick={() => open(parts[0])}>
        <Icon of={quill} />
        <span>
          <strong>{t.open}</strong>
          <small>{t.about}</small>
        </span>
      </button>
      {children}
    </>
  );
}
