import { Icon } from "../../../lib/ui/Icon";
import { NumberField } from "./fields";

interface StepperProps {
  label: string;
  icon: string;
  value: number;
  min?: number;
  max?: number;
  onChange(value: number): void;
}

/** A count that is usually wrong by one, to mend without a keyboard. With a keyboard, the arrow keys do it. */
export function Stepper({ icon, min = 0, max = Infinity, ...field }: StepperProps) {
  const nudge = (by: number, sign: string) => (
    <button
      type="button"
      tabIndex={-1}
      aria-hidden="true"
      onClick={() => field.onChange(Math.min(max, Math.max(min, (field.value || 0) + by)))}
    >
      {sign}
    </button>
  );
  return (
    <div class="stepper" data-repeats>
      <Icon of={icon} />
      <NumberField {...field} min={min} />
      {nudge(-1, "−")}
      {nudge(1, "+")}
    </div>
  );
}
