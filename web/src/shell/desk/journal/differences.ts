import factWords from "#messages/desk/facts";
import phaseNames from "#messages/desk/phases";
import type { ViewChange } from "../../../generated/protocol";
import { clockText } from "../../../lib/time";
import type { GameView } from "../../view";
import type { DeskRuleset, Fact } from "../ruleset";

interface Difference extends Omit<Fact, "value"> {
  before: string;
  after: string;
}

/** A copy of the view as it is on one side of the changes. */
function viewAt<View>(side: "before" | "after", view: View, changes: readonly ViewChange[]): View {
  type Tree = Record<string | number, unknown>;
  const copy = JSON.parse(JSON.stringify(view));
  for (const change of changes) {
    const key = change.path[change.path.length - 1] ?? "";
    const parent = change.path
      .slice(0, -1)
      .reduce<Tree | undefined>((tree, step) => tree?.[step] as Tree, copy);
    if (!parent) continue;
    // A whole thing that is not there on this side, such as a hero, comes as null or not at all.
    const isWhole = typeof (change.before ?? change.after) === "object";
    const absent = change[side] === undefined || (change[side] === null && isWhole);
    if (absent) delete parent[key];
    else parent[key] = change[side];
  }
  return copy;
}

function factsOf(view: GameView, ruleset: DeskRuleset): Map<string, Fact> {
  const names = Object.entries(view.heroes).map(([hero, { name }]) => ({
    key: `${hero} name`,
    subject: name,
    label: factWords.name,
    value: name,
  }));
  const game = [
    { key: "phase", subject: factWords.game, label: factWords.phase, value: phaseNames[view.phase] },
    { key: "clock", subject: factWords.game, label: factWords.clock, value: clockText(view.time_ms) },
  ];
  return new Map([...game, ...(ruleset.facts?.(view) ?? []), ...names].map((fact) => [fact.key, fact]));
}

/** The facts that differ, under the name of whom or what they are about. */
export function differences(
  view: GameView,
  ruleset: DeskRuleset,
  changes: readonly ViewChange[],
): [string, Difference[]][] {
  const old = factsOf(viewAt("before", view, changes), ruleset);
  const next = factsOf(viewAt("after", view, changes), ruleset);
  const bySubject = new Map<string, Difference[]>();
  for (const [key, fact] of new Map([...next, ...old])) {
    const before = old.get(key)?.value || factWords.none;
    const after = next.get(key)?.value || factWords.none;
    if (before === after) continue;
    bySubject.set(fact.subject, [...(bySubject.get(fact.subject) ?? []), { ...fact, before, after }]);
  }
  return [...bySubject];
}
