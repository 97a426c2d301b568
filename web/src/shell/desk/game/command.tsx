import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps } from "../../../lib/ui/Button";
import { Confirm } from "../../../lib/ui/Sheet";
import { isVoid, sendVoid } from "../../voids";
import { slowMs, VoidSheet, voidUnderWay } from "../journal/VoidProgress";
import { useIsLate } from "../late";
import { Problem } from "../ui/Panel";
import { reportLateRefusal, useRefusal } from "../unanswered";
import { type DeskCommand, type LiveGame, useLiveGame } from "./context";
import { sendStop } from "./stop";

function deliver(link: LiveGame["link"], command: DeskCommand, id?: string) {
  if (command.do === "stop_all") return sendStop(link, command);
  return isVoid(command) ? sendVoid(link, command, id) : link.send(command, { id });
}

/** Sends commands from one control. `send` says whether it was accepted; `problem` says why not. */
export function useCommand() {
  const { link, ruleset, refresh, noteUnsaved } = useLiveGame();
  const [pending, setPending] = useState(false);
  const [refusal, setRefusal] = useRefusal();
  // An unanswered command may have landed, so a second try must carry the same id.
  const inDoubt = useRef<{ text: string; id: string }>();
  const gone = useRef(false);
  useEffect(
    () => () => {
      gone.current = true;
    },
    [],
  );

  async function send(command: DeskCommand): Promise<boolean> {
    setPending(true);
    setRefusal(undefined);
    const text = JSON.stringify(command);
    const id = inDoubt.current?.text === text ? inDoubt.current.id : undefined;
    const outcome = await deliver(link, command, id);
    inDoubt.current = !outcome.ok && outcome.code === "unanswered" ? { text, id: outcome.id } : undefined;
    if (!outcome.ok) setRefusal(outcome);
    else if (outcome.unsaved) noteUnsaved();
    if (!outcome.ok && gone.current && isVoid(command)) reportLateRefusal(outcome);
    setPending(false);
    refresh();
    return outcome.ok;
  }

  return { send, pending, gone, problem: refusal ? ruleset.explain(refusal) : "" };
}

/** A button that sends its command at once. */
export function CommandButton({
  command,
  ...button
}: Omit<ButtonProps, "command"> & { command: DeskCommand }) {
  const { send, pending, problem } = useCommand();
  return (
    <>
      <Button {...button} pending={pending} onClick={() => send(command)} />
      <Problem text={problem} />
    </>
  );
}

interface CommandDialogProps extends Pick<ButtonProps, "kind"> {
  title: string;
  /** The words on the button, if not the title's. */
  action?: string;
  /** `null` until the dialog's fields are filled in. */
  command: DeskCommand | null;
  children?: ComponentChildren;
}

/** A dialog that asks before it sends its command, and stays open if that is refused. */
export function CommandDialog({ title, action = title, command, children, ...button }: CommandDialogProps) {
  const { link, close } = useLiveGame();
  const { send, pending, gone, problem } = useCommand();
  const slow = useIsLate(pending && isVoid(command) ? voidUnderWay(link) : undefined, slowMs);
  async function confirm() {
    // By the time of a late answer, another dialog may be open.
    if (command && (await send(command)) && !gone.current) close();
  }
  if (slow) return <VoidSheet title={title} />;
  return (
    <Confirm
      title={title}
      action={action}
      pending={pending}
      disabled={!command}
      onClose={close}
      onConfirm={confirm}
      {...button}
    >
      {children}
      <Problem text={problem} />
    </Confirm>
  );
}
