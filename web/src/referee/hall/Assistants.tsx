import whistle from "icon:whistle";
import { useState } from "preact/hooks";
import type { Assistant, NewAssistant } from "../../generated/protocol";
import { catalogue } from "../../shared/language";
import { Button } from "../../shared/ui/Button";
import { Confirm, Sheet } from "../../shared/ui/Sheet";
import { api } from "../api";
import { Form, TextField } from "../parts/fields";
import { Invitation } from "../parts/Invitation";
import { LongList } from "../parts/LongList";
import { Panel, Problem, Tag } from "../parts/Panel";
import { usePolled } from "../polling";
import { useServer } from "../server";
import { useTask } from "../task";

const t = catalogue({
  en: {
    title: "Assistant referees",
    about:
      "Each gets a link to this desk, and the journal says who did what. Make one for your own phone too.",
    name: "Assistant's name",
    invite: "Make a link",
    linkOf: (name: string) => `${name}'s link`,
    once: "It is shown only this once. Whoever has it sees every secret: keep it from the players.",
    revoke: "Revoke",
    revokeLink: (name: string) => `Revoke ${name}'s link`,
    effect: "It stops working at once, on every device. What was done with it stands.",
    revoked: "Revoked",
  },
  es: {
    title: "Árbitros ayudantes",
    about:
      "Cada uno recibe un enlace a esta mesa, y el registro dice quién hizo qué. Crea otro para tu móvil.",
    name: "Nombre del ayudante",
    invite: "Crear un enlace",
    linkOf: (name) => `Enlace de ${name}`,
    once: "Solo se muestra esta vez. Quien lo tenga ve todos los secretos: que no lo vean los jugadores.",
    revoke: "Revocar",
    revokeLink: (name) => `Revocar el enlace de ${name}`,
    effect: "Deja de valer al momento, en todos los dispositivos. Lo que se hizo con él se mantiene.",
    revoked: "Revocado",
  },
});

function AssistantList() {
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

  async function revoke({ id }: Assistant) {
    setLeaving(null);
    await api("DELETE /api/assistants/{id}", { path: { id } });
    refresh();
  }

  return (
    <Panel title={t.title} icon={whistle}>
      <p class="muted">{t.about}</p>
      <LongList items={value?.assistants ?? []} first={10}>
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
        <Sheet title={t.linkOf(invited.name)} onClose={() => setInvited(null)}>
          <p>{t.once}</p>
          <Invitation
            label={t.linkOf(invited.name)}
            path={`/referee#key=${encodeURIComponent(invited.key)}`}
          />
        </Sheet>
      )}
      {leaving && (
        <Confirm
          title={t.revokeLink(leaving.name)}
          action={t.revoke}
          onClose={() => setLeaving(null)}
          onConfirm={() => run(() => revoke(leaving))}
        >
          <p>{t.effect}</p>
        </Confirm>
      )}
    </Panel>
  );
}

export function Assistants() {
  return useServer().role === "referee" ? <AssistantList /> : null;
}
