import whistle from "icon:whistle";
import { useState } from "preact/hooks";
import t from "#messages/desk/assistants";
import type { Assistant, NewAssistant } from "../../../generated/protocol";
import { asHttpError } from "../../../lib/http";
import { usePolled } from "../../../lib/polling";
import { Button } from "../../../lib/ui/Button";
import { Confirm, Sheet } from "../../../lib/ui/Sheet";
import { api, commandGame } from "../api";
import { pageFor } from "../navigation";
import { useServer } from "../server";
import { useTask } from "../task";
import { CheckField, Form, TextField } from "../ui/fields";
import { Invitation } from "../ui/Invitation";
import { LongList } from "../ui/LongList";
import { Panel, Problem, Tag } from "../ui/Panel";

/** In every game that has logins: those of a game that was started afresh have moved on. */
async function renewCodes(): Promise<void> {
  const { games } = await api("GET /api/games");
  let failure: unknown;
  for (const { game, successor } of games) {
    if (successor) continue;
    // A damaged game must not keep the others' codes alive.
    await commandGame(game, { do: "renew_codes" }).catch((error) => {
      // Only an imported game answers so, and nobody can log in to that.
      if (asHttpError(error).code !== "ended") failure = error;
    });
  }
  if (failure) throw failure;
}

function Revoke({ assistant: { id, name }, onClose }: { assistant: Assistant; onClose(): void }) {
  const [renew, setRenew] = useState(true);
  const { run, pending, problem } = useTask();
  async function revoke() {
    // In this order, or the assistant could read the new codes.
    await api("DELETE /api/assistants/{id}", { path: { id } });
    if (renew) await renewCodes();
    onClose();
  }
  return (
    <Confirm
      title={t.revokeLink({ name })}
      action={t.revoke}
      pending={pending}
      onClose={onClose}
      onConfirm={() => run(revoke)}
    >
      <p>{t.effect}</p>
      <CheckField label={t.renew} hint={t.renewWhy} value={renew} onChange={setRenew} />
      <Problem text={problem} />
    </Confirm>
  );
}

function AssistantList({ opensOn }: { opensOn: string }) {
  const { value, refresh } = usePolled(() => api("GET /api/assistants"), 30_000);
  const [name, setName] = useState("");
  const [invited, setInvited] = useState<NewAssistant | null>(null);
  const [leaving, setLeaving] = useState<Assistant | null>(null);
  const { run, pending, problem } = useTask();

  async function invite() {
    setInvited(await api("POST /api/assistants", { body: { name: name.trim() } }));
    setName("");
    refresh();
  }

  function closeRevoking() {
    setLeaving(null);
    refresh();
  }

  return (
    <Panel title={t.title} icon={whistle}>
      <p class="muted">{t.about}</p>
      <LongList items={value?.assistants.filter(({ role }) => role !== "marshal") ?? []} first={10}>
        {(assistant) => (
          <li key={assistant.id}>
            <strong class="grow">{assistant.name}</strong>
            {assistant.revoked ? (
              <Tag>{t.revoked}</Tag>
            ) : (
              <Button onClick={() => setLeaving(assistant)}>{t.revoke}</Button>
            )}
          </li>
        )}
      </LongList>
      <Form class="inline" onSubmit={() => run(invite)}>
        <TextField label={t.name} required value={name} onChange={setName} />
        <Button type="submit" pending={pending}>
          {t.invite}
        </Button>
      </Form>
      <Problem text={problem} />
      {invited && (
        <Sheet title={t.linkOf({ name: invited.name })} onClose={() => setInvited(null)}>
          <p>{t.once}</p>
          <Invitation
            label={t.linkOf({ name: invited.name })}
            path={`${opensOn}#key=${encodeURIComponent(invited.key)}`}
          />
        </Sheet>
      )}
      {leaving && <Revoke assistant={leaving} onClose={closeRevoking} />}
    </Panel>
  );
}

/** A link that is made at a game's desk opens on that game. */
export function Assistants({ game }: { game?: string }) {
  const opensOn = game ? pageFor("/referee", game) : "/referee";
  return useServer().role === "referee" ? <AssistantList opensOn={opensOn} /> : null;
}
