import { inBadgeOrder } from "../badges";
import { keepUrgent } from "./urgent";
import type { MarshalView } from "./view";

export function Roll({ view }: { view: MarshalView }) {
  const mark = (hero: string, safe: boolean) =>
    keepUrgent(view, { do: "report_safe", as: hero, safe, roll_call: view.marshal.roll_call });
  return (
    <div>
      {inBadgeOrder(view.heroes).map(([id, { name, number }]) => (
        <label key={id} class="tick">
          <input
            type="checkbox"
            checked={view.roll?.[id]?.safe}
            onChange={() => mark(id, !view.roll?.[id]?.safe)}
          />
          #{number} {name}
        </label>
      ))}
    </div>
  );
}
