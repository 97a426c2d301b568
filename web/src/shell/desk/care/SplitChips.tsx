import t from "#messages/care/roll";
import { type Split, splitsFor } from "../../roll/lists";
import { Chips } from "../ui/fields";
import type { DeskRoll } from "./roll";

export function SplitChips({ of, ...field }: { of: DeskRoll; value: Split; onChange(split: Split): void }) {
  const options = splitsFor(of.roll, of.marshals).map((split) => [split, t.splits[split]] as const);
  return options.length > 1 ? <Chips label={t.split} options={options} {...field} /> : null;
}
