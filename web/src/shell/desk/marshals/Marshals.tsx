import flag from "icon:flying-flag";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import t from "#messages/desk/marshals";
import type { DeskMarshal, Post } from "../../../generated/protocol";
import { Button } from "../../../lib/ui/Button";
import { api } from "../api";
import { useLiveGame } from "../game/context";
import { useServer } from "../server";
import { useTask } from "../task";
import { Form, TextField } from "../ui/fields";
import { Panel, Problem } from "../ui/Panel";
import { MarshalLink, RevokeMarshal } from "./dialogs";
import { ContactTag, PostField, postName, vacantPost } from "./posts";
import "./marshals.css";

function MarshalRow({ marshal }: { marshal: DeskMarshal }) {
  const { game, ruleset, view, open, refresh } = useLiveGame();
  const { run, pending, problem } = useTask();
  const { id, name, post, here } = marshal;
  const isReferee = useServer().role === "referee";
  const place = (to: Post) =>
    run(() => api("PUT /api/assistants/{id}", { path: { id }, body: { post: to, game } }).then(refresh));
  return (
    <li aria-label={name}>
      <div class="marshal-name">
        <strong>{name}</strong> <ContactTag marshal={marshal} />
      </div>
      {isReferee ? (
        <>
          {here ? (
            <PostField label={t.postOf({ name })} value={post} onChange={place} />
          ) : (
            <Button pending={pending} onClick={() => place(post)}>
              {t.bring}
            </Button>
          )}
          <Button onClick={() => open(<MarshalLink id={id} name={name} />)}>{t.showLink}</Button>
          <Button
            kind="quiet"
            aria-label={t.revokeLink({ name })}
            onClick={() => open(<RevokeMarshal id={id} name={name} />)}
          >
            {t.revoke}
          </Button>
        </>
      ) : (
        postName(post, { ruleset, view })
      )}
      <Problem text={problem} />
    </li>
  );
}

function NewMarshal() {
  const liveGame = useLiveGame();
  const [name, setName] = useState("");
  const [chosen, setChosen] = useState<Post>();
  const { run, pending, problem } = useTask();
  const post = chosen === undefined ? vacantPost(liveGame) : chosen;

  async function appoint() {
    const body = { name: name.trim(), role: "marshal" as const, post, game: liveGame.game };
    const made = await api("POST /api/assistants", { body });
    setName("");
    setChosen(undefined);
    liveGame.refresh();
    liveGame.open(<MarshalLink id={made.id} name={made.name} />);
  }

  return (
    <>
      <Form class="new-marshal" onSubmit={() => run(appoint)}>
        <TextField label={t.name} required maxLength={64} value={name} onChange={setName} />
        <PostField label={t.post} value={post} onChange={setChosen} />
        <Button type="submit" icon={flag} pending={pending}>
          {t.appoint}
        </Button>
      </Form>
      <Problem text={problem} />
    </>
  );
}

/** Who is where. `children` may say how many the game needs. */
export function Marshals({ children }: { children?: ComponentChildren }) {
  const { desk, ruleset } = useLiveGame();
  const isReferee = useServer().role === "referee";
  const marshals = desk.marshals ?? [];
  if (!ruleset.posts || (!isReferee && marshals.length === 0)) return null;
  return (
    <Panel title={t.title} icon={flag}>
      <p class="muted">{t.about}</p>
      {children}
      {marshals.length > 0 && (
        <ul class="rows marshals">
          {marshals.map((marshal) => (
            <MarshalRow key={marshal.id} marshal={marshal} />
          ))}
        </ul>
      )}
      {isReferee && <NewMarshal />}
    </Panel>
  );
}
