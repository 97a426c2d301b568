import envelope from "icon:envelope";
import saveIcon from "icon:save";
import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import coverWords from "#messages/invitation/cover";
import t from "#messages/invitation/editor";
import { download, fileName } from "../../../../../lib/download";
import { Button } from "../../../../../lib/ui/Button";
import { useDetails } from "../../../../../shell/desk/game/details";
import { useTask } from "../../../../../shell/desk/task";
import { TextField } from "../../../../../shell/desk/ui/fields";
import { Panel, Problem } from "../../../../../shell/desk/ui/Panel";
import { useHeroesGame } from "../../game";
import { InvitationPage, invitationFile, stylesAddress } from "./page";
import { useStory } from "./story";
import "./editor.css";

const facts = ["when", "place", "bring"] as const;
const longestStory = 2000;
const longestFact = 300;

/** In a shadow root it has the file's styles and none of the desk's. */
function Preview({ children }: { children: ComponentChildren }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    if (root) render([<link key="styles" rel="stylesheet" href={stylesAddress} />, children], root);
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must reach it
    <section class="invitation-preview" aria-label={t.preview} tabIndex={0}>
      <div ref={host} aria-hidden="true" />
    </section>
  );
}

export function InvitationEditor() {
  const { view } = useHeroesGame();
  const story = useStory();
  const { field, problem } = useDetails(facts);
  const saving = useTask();
  const contents = {
    name: view.game.name,
    story: story.shown,
    when: field("when").value.trim(),
    place: field("place").value.trim(),
    bring: field("bring").value.trim(),
    rules: view.rules,
    skills: view.skills,
  };
  const examples = { ...t.examples, bring: coverWords.usualKit };

  async function save() {
    download(fileName(`${t.fileName} ${contents.name}`, "html"), await invitationFile(contents));
  }

  return (
    <div class="invitation-editor">
      <Panel title={t.title} icon={envelope}>
        <p class="muted">{t.about}</p>
        <label class="field">
          <span>{t.story}</span>
          <textarea
            rows={7}
            maxLength={longestStory}
            placeholder={story.shown || coverWords.usualStory}
            {...story.box}
          />
        </label>
        {facts.map((key) => (
          <TextField
            key={key}
            label={coverWords[key]}
            maxLength={longestFact}
            placeholder={examples[key]}
            {...field(key)}
          />
        ))}
        <Problem text={story.problem || problem || saving.problem} />
        <Button kind="primary" icon={saveIcon} pending={saving.pending} onClick={() => saving.run(save)}>
          {t.save}
        </Button>
        <p class="muted">{t.sending}</p>
      </Panel>
      <Preview>
        <InvitationPage {...contents} />
      </Preview>
    </div>
  );
}
