import undo from "icon:anticlockwise-rotation";
import book from "icon:open-book";
import palette from "icon:palette";
import flag from "icon:pirate-flag";
import hat from "icon:pointy-hat";
import quill from "icon:quill-ink";
import { useState } from "preact/hooks";
import sideNames from "#messages/heroes/sides";
import t from "#messages/heroes-theme/editor";
import offers from "#messages/heroes-theme/shipped";
import type { SideTerm } from "../../../../../generated/protocol";
import { Button } from "../../../../../lib/ui/Button";
import { Icon } from "../../../../../lib/ui/Icon";
import { CheckField } from "../../../../../shell/desk/ui/fields";
import { Panel, Problem } from "../../../../../shell/desk/ui/Panel";
import { Emblem } from "../../../Emblem";
import type { Theme } from "../../../theme";
import { sides } from "../../game";
import { useHouseRules } from "../../rules/draft";
import { themeChanges } from "./changes";
import { groups, type Subject } from "./groups";
import pirates from "./pirates.json";
import { TermRow } from "./TermRow";
import wizards from "./wizards.json";
import "./theme.css";

const shipped: [keyof typeof offers, string, Theme][] = [
  ["book", book, {}],
  ["pirates", flag, pirates as Theme],
  ["wizards", hat, wizards as Theme],
];

const withoutStory = ({ story: _, ...theme }: Theme): Theme => theme;

function termAt(theme: Theme, { path }: Subject): SideTerm {
  return path.reduce<object>((group, key) => (group as Record<string, object>)[key] ?? {}, theme);
}

export function ThemeEditor() {
  const { rules, change, problem } = useHouseRules();
  const { theme = {} } = rules;
  const [apart, setApart] = useState(false);
  const [replaced, setReplaced] = useState<Theme>();
  const become = (next: Theme) => change({ theme: themeChanges(theme, next) ?? {} });
  const isLike = (other: Theme) => !themeChanges(withoutStory(theme), withoutStory(other));

  function startFrom(chosen: Theme) {
    if (!shipped.some(([, , each]) => isLike(each))) setReplaced(theme);
    const hasOwnStory = shipped.every(([, , { story }]) => themeChanges({ story }, { story: theme.story }));
    become(hasOwnStory ? { ...chosen, story: theme.story } : chosen);
  }

  function restore(own: Theme) {
    setReplaced(undefined);
    become(own);
  }

  function edit({ path }: Subject, changes: SideTerm) {
    change({ theme: path.reduceRight<object>((inner, key) => ({ [key]: inner }), changes) });
  }

  return (
    <>
      <Panel title={t.start} icon={palette}>
        <div class="presets">
          {shipped.map(([key, icon, each]) => (
            <button
              key={key}
              type="button"
              class="preset"
              aria-pressed={isLike(each)}
              onClick={() => startFrom(each)}
            >
              <Icon of={icon} />
              <span>
                <strong>{offers[key].name}</strong>
                <small>{offers[key].about}</small>
              </span>
            </button>
          ))}
        </div>
        <div class="theme-banners">
          {sides.map((side) => (
            <p key={side} data-side={side}>
              <Emblem side={side} /> {sideNames[side]}
            </p>
          ))}
        </div>
        {replaced && (
          <Button icon={undo} onClick={() => restore(replaced)}>
            {t.restore}
          </Button>
        )}
      </Panel>
      <Panel title={t.change} icon={quill}>
        <p class="muted">{t.how}</p>
        <CheckField label={t.apart} hint={t.apartHint} value={apart} onChange={setApart} />
        <Problem text={problem} />
        {groups().map(({ key, title, members }) => (
          <details key={key} open={key === "sides"}>
            <summary>{title}</summary>
            <ul class="terms" aria-label={title}>
              {members.map((subject) => (
                <TermRow
                  key={subject.path.join()}
                  subject={subject}
                  term={termAt(theme, subject)}
                  apart={apart}
                  onChange={(changes) => edit(subject, changes)}
                />
              ))}
            </ul>
          </details>
        ))}
      </Panel>
    </>
  );
}
