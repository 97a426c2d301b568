import { useState } from "preact/hooks";
import t from "#messages/desk-spare/become";
import problems from "#messages/desk-spare/problems";
import { Button } from "../../../lib/ui/Button";
import { api } from "../api";
import { keyIn } from "../home/Login";
import { useServer } from "../server";
import { useTask } from "../task";
import { Form, TextField } from "../ui/fields";
import { Problem } from "../ui/Panel";

/** Without the page that a copied address may name. */
function serverIn(typed: string): string {
  return typed.trim().replace(/^((?:\w+:\/\/)?[^/?#]+).*/, "$1");
}

/** A key that Heraldo made may be typed in its groups, or all in capitals. One chosen by hand stays as it is. */
function tidyKey(typed: string): string {
  const joined = typed.replace(/\s/g, "");
  const small = joined === joined.toUpperCase() ? joined.toLowerCase() : joined;
  return /^([\da-f]{32}|[\da-z]{24})$/.test(small) ? small : typed.trim();
}

/** `url` is the address so far, for a spare that needs another key or address. */
export function FollowForm({ url: known = "" }: { url?: string }) {
  const { refresh } = useServer();
  const [url, setUrl] = useState(known);
  const [key, setKey] = useState("");
  const { run, pending, problem } = useTask({ ...problems, ...t.refusals });

  /** The referee's link holds both, whichever box it is pasted in. */
  const orLink = (set: (typed: string) => void) => (typed: string) => {
    if (!typed.includes("#key=") || !keyIn(typed)) return set(typed);
    setUrl(serverIn(typed));
    setKey(keyIn(typed));
  };
  const follow = () =>
    api("PUT /api/spare", { body: { url: serverIn(url), key: tidyKey(key) } }).then(refresh);

  return (
    <Form onSubmit={() => run(follow)}>
      <TextField
        label={t.address}
        placeholder="192.168.1.20:8080"
        inputMode="url"
        required
        value={url}
        onChange={orLink(setUrl)}
      />
      <TextField
        label={t.key}
        autocapitalize="off"
        spellcheck={false}
        required
        value={key}
        onChange={orLink(setKey)}
      />
      <Button type="submit" kind="primary" pending={pending}>
        {t.follow}
      </Button>
      <Problem text={problem} />
    </Form>
  );
}

export function BecomeSpare() {
  return (
    <details>
      <summary>{t.title}</summary>
      <div class="stack">
        <p>{t.how}</p>
        <FollowForm />
      </div>
    </details>
  );
}
