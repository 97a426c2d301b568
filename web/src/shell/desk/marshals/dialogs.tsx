import t from "#messages/desk/marshals";
import { usePolled } from "../../../lib/polling";
import { Confirm, Sheet } from "../../../lib/ui/Sheet";
import { explain } from "../../refusals";
import { api } from "../api";
import { useLiveGame } from "../game/context";
import { useTask } from "../task";
import { Invitation } from "../ui/Invitation";
import { Problem } from "../ui/Panel";
import { ContactTag, postName } from "./posts";

interface MarshalProps {
  id: string;
  name: string;
}

/** It shows when the marshal's phone has come in, so that the referee can go on to the next. */
export function MarshalLink({ id, name }: MarshalProps) {
  const { desk, ruleset, view, close } = useLiveGame();
  const { value, error } = usePolled(() => api("GET /api/assistants/{id}/key", { path: { id } }), 30_000);
  const marshal = desk.marshals?.find((each) => each.id === id);
  return (
    <Sheet title={t.stationOf({ name })} onClose={close}>
      {marshal && (
        <p>
          <strong>{postName(marshal.post, { ruleset, view })}</strong> <ContactTag marshal={marshal} />
        </p>
      )}
      {value && <Invitation label={t.stationOf({ name })} path={`/station#key=${value.key}`} />}
      <Problem text={error && !value ? explain(error, { expired: t.cannotShow }) : ""} />
      <p class="muted">{t.scan}</p>
    </Sheet>
  );
}

export function RevokeMarshal({ id, name }: MarshalProps) {
  const { close, refresh } = useLiveGame();
  const { run, pending, problem } = useTask();
  async function revoke() {
    await api("DELETE /api/assistants/{id}", { path: { id } });
    refresh();
    close();
  }
  return (
    <Confirm
      title={t.revokeLink({ name })}
      action={t.revoke}
      pending={pending}
      onClose={close}
      onConfirm={() => run(revoke)}
    >
      <p>{t.effect}</p>
      <Problem text={problem} />
    </Confirm>
  );
}
