import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import t from "#messages/desk/correctionDialog";
import type { Command } from "../../../generated/protocol";
import { Scroller } from "../../../lib/ui/Scroller";
import { isVoid } from "../../voids";
import { CommandDialog } from "../game/command";
import { useIsLate } from "../late";
import { Chips, TextField } from "../ui/fields";
import { Problem } from "../ui/Panel";
import { Consequences } from "./Consequences";
import { usePreview } from "./preview";
import { slowMs, VoidProgress } from "./VoidProgress";

type WithoutReason<Each> = Each extends { reason: string } ? Omit<Each, "reason"> : never;

interface CorrectionDialogProps {
  title: string;
  kind?: "primary" | "danger";
  /** `null` while the fields above make no command. */
  command: WithoutReason<Command> | null;
  /** Why the fields make no command, where that is not plain. */
  problem?: string;
  children?: ComponentChildren;
}

const longestReason = 300;

/** The dialog of every void and correction: its fields, what it will change, and a reason. */
export function CorrectionDialog({
  title,
  kind = "primary",
  command,
  problem,
  children,
}: CorrectionDialogProps) {
  const [reason, setReason] = useState("");
  const { asked, preview, problem: refusal, current } = usePreview(command && { ...command, reason: title });
  const slow = useIsLate(isVoid(command) && !current ? "preview" : undefined, slowMs);
  const ready = command && preview && current && reason.trim();
  return (
    <div class="correction">
      <CommandDialog title={title} kind={kind} command={ready ? { ...command, reason: reason.trim() } : null}>
        <Scroller class="correction-fields">{children}</Scroller>
        <Scroller class="preview" aria-live="polite" aria-busy={!current} tabIndex={preview ? 0 : -1}>
          {slow ? (
            <VoidProgress label={t.working} />
          ) : (
            <>
              <Problem text={problem || refusal} />
              {asked && preview && <Consequences preview={preview} command={asked} />}
              {!asked && !problem && <p class="muted">{command ? t.working : t.waiting}</p>}
            </>
          )}
        </Scroller>
        <TextField label={t.reason} maxLength={longestReason} value={reason} onChange={setReason} />
        <div class="reasons">
          <Chips
            label={t.usual}
            value={reason}
            onChange={setReason}
            options={Object.values(t.reasons).map((each) => [each, each] as const)}
          />
        </div>
      </CommandDialog>
    </div>
  );
}
