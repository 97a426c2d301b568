import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Command } from "../../generated/protocol";
import { catalogue } from "../../shared/language";
import { Chips, TextField } from "../parts/fields";
import { Problem } from "../parts/Panel";
import { CommandDialog } from "../table/command";
import { Consequences } from "./Consequences";
import { usePreview } from "./preview";

const t = catalogue({
  en: {
    reason: "Reason, which the players concerned will read: type it or pick one",
    usual: "Usual reasons",
    reasons: ["Wrong tap", "Phone trouble", "Referee's ruling"],
    working: "Working out what will change…",
  },
  es: {
    reason: "Motivo, que leerán los afectados: escríbelo o elige uno",
    usual: "Motivos habituales",
    reasons: ["Toque equivocado", "Fallo del móvil", "Decisión del árbitro"],
    working: "Calculando qué cambiará…",
  },
});

type WithoutReason<Each> = Each extends { reason: string } ? Omit<Each, "reason"> : never;

interface RemedyProps {
  title: string;
  kind?: "primary" | "danger";
  /** `null` while the fields above make no command. */
  command: WithoutReason<Command> | null;
  children?: ComponentChildren;
}

/** The dialog of every void and correction: its fields, what it will change, and a reason. */
export function Remedy({ title, kind = "primary", command, children }: RemedyProps) {
  const [reason, setReason] = useState("");
  const { preview, problem, current } = usePreview(command && { ...command, reason: title });
  return (
    <CommandDialog
      title={title}
      kind={kind}
      command={command && preview && current && reason.trim() ? { ...command, reason: reason.trim() } : null}
    >
      {children}
      <div class="preview" aria-live="polite" aria-busy={!current}>
        {preview && <Consequences preview={preview} />}
        {command && !preview && !problem && <p class="muted">{t.working}</p>}
        <Problem text={problem} />
      </div>
      <TextField label={t.reason} value={reason} onChange={setReason} />
      <div class="reasons">
        <Chips
          label={t.usual}
          value={reason}
          onChange={setReason}
          options={t.reasons.map((each) => [each, each] as const)}
        />
      </div>
    </CommandDialog>
  );
}
