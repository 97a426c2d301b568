import { useState } from "preact/hooks";
import t from "#messages/desk/ruleInput";
import { NumberField, TextField } from "./fields";

interface RuleNumberProps {
  label: string;
  value: number | null;
  /** The least and the most that the server takes. */
  range?: readonly number[];
  fractional?: boolean;
  /** What an empty box means. Without it, an emptied box goes back to its value. */
  placeholder?: string;
  onCommit(value: number | null): void;
}

const leaveOnEnter = (event: KeyboardEvent) => event.key === "Enter" && (event.target as HTMLElement).blur();

/** A number that counts once its box is left. One out of range stays in the box, marked, and is not sent. */
export function RuleNumber({ label, value, range = [], fractional, placeholder, onCommit }: RuleNumberProps) {
  const [typed, setTyped] = useState<number>();
  const [least = 0, most = Infinity] = range;
  const outside = typed !== undefined && (typed < least || typed > most);

  function commit() {
    if (typed === undefined || outside) return;
    setTyped(undefined);
    const next = Number.isNaN(typed) ? null : typed;
    if (next !== value && (next !== null || placeholder !== undefined)) onCommit(next);
  }

  return (
    <div>
      <NumberField
        label={label}
        value={typed ?? value ?? Number.NaN}
        step={fractional ? "any" : 1}
        placeholder={placeholder}
        aria-invalid={outside}
        onChange={setTyped}
        onBlur={commit}
        onKeyDown={leaveOnEnter}
      />
      {outside && (
        <small class="out-of-range" role="alert">
          {t.range({ least, most })}
        </small>
      )}
    </div>
  );
}

interface RuleTextProps {
  label: string;
  value: string;
  placeholder?: string;
  maxLength?: number;
  onCommit(value: string): void;
}

export function RuleText(props: RuleTextProps) {
  const [typed, setTyped] = useState<string>();
  function commit() {
    if (typed !== undefined && typed !== props.value) props.onCommit(typed.trim());
    setTyped(undefined);
  }
  return (
    <TextField
      label={props.label}
      value={typed ?? props.value}
      placeholder={props.placeholder}
      maxLength={props.maxLength}
      onChange={setTyped}
      onBlur={commit}
      onKeyDown={leaveOnEnter}
    />
  );
}
