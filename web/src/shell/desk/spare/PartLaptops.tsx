import { useState } from "preact/hooks";
import { Button } from "../../../lib/ui/Button";
import { Confirm } from "../../../lib/ui/Sheet";
import { api } from "../api";
import { useServer } from "../server";
import { useTask } from "../task";
import { Problem } from "../ui/Panel";

/** Ends the pairing on this laptop, be it the first or the spare. */
export function PartLaptops({ title, action, effect }: { title: string; action: string; effect: string }) {
  const { role, refresh } = useServer();
  const [asking, setAsking] = useState(false);
  const { run, pending, problem } = useTask();
  if (role !== "referee") return null;
  async function part() {
    await api("DELETE /api/spare");
    setAsking(false);
    refresh();
  }
  return (
    <>
      <Button onClick={() => setAsking(true)}>{title}</Button>
      {asking && (
        <Confirm
          title={title}
          action={action}
          pending={pending}
          onConfirm={() => run(part)}
          onClose={() => setAsking(false)}
        >
          <p>{effect}</p>
          <Problem text={problem} />
        </Confirm>
      )}
    </>
  );
}
