import type { ComponentChildren, JSX } from "preact";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

type InputProps = Omit<JSX.InputHTMLAttributes<HTMLInputElement>, keyof FieldProps<unknown>>;

export function TextField({ label, value, onChange, ...input }: FieldProps<string> & InputProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input autocomplete="off" {...input} value={value} onInput={(e) => onChange(e.currentTarget.value)} />
    </label>
  );
}

/** An empty box is NaN, and stays empty while its owner types. */
export function NumberField({ label, value, onChange, ...input }: FieldProps<number> & InputProps) {
  return (
    <label class="field number">
      <span>{label}</span>
      <input
        type="number"
        inputMode={input.step === "any" ? "decimal" : "numeric"}
        min={0}
        {...input}
        ref={(box) => {
          if (box && !Object.is(box.valueAsNumber, value)) box.value = Number.isNaN(value) ? "" : `${value}`;
        }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function CheckField({ label, value, onChange, hint }: FieldProps<boolean> & { hint?: string }) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label}
        {hint && <small class="muted">{hint}</small>}
      </span>
    </label>
  );
}

interface OptionsProps<Value> extends FieldProps<Value> {
  options: readonly (readonly [Value, string])[];
}

export function SelectField<Value extends string>({ label, value, onChange, options }: OptionsProps<Value>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A few options, all in sight, chosen with one tap. */
export function Chips<Value>({ label, value, onChange, options }: OptionsProps<Value>) {
  return (
    <fieldset class="chips" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={text} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Form(props: { onSubmit(): void; class?: string; children: ComponentChildren }) {
  function submit(event: Event) {
    event.preventDefault();
    props.onSubmit();
  }
  return (
    <form class={props.class ?? "stack"} onSubmit={submit}>
      {props.children}
    </form>
  );
}
