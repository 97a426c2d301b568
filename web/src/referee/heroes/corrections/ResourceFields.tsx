import type { Resources } from "../../../generated/protocol";
import { NumberField } from "../../parts/fields";
import { nouns } from "../words";

export function ResourceFields({ value, onChange }: { value: Resources; onChange(value: Resources): void }) {
  return (
    <>
      <NumberField label={nouns.raw} value={value.raw} onChange={(raw) => onChange({ ...value, raw })} />
      <NumberField
        label={nouns.traded}
        value={value.traded}
        onChange={(traded) => onChange({ ...value, traded })}
      />
    </>
  );
}
