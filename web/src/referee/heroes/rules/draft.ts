import { useRef } from "preact/hooks";
import type { HouseRules, HouseRulesChanges, RulesetInfo } from "../../../generated/protocol";
import { useRedraw } from "../../../shared/link/hooks";
import { api } from "../../api";
import { usePolled } from "../../polling";
import { useCommand } from "../../table/command";
import { useHeroesTable } from "../table";

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Groups merge key by key; a list is replaced whole. */
export function merged<Base extends object>(base: Base, changes: object): Base {
  const result = { ...base } as Tree;
  for (const [key, value] of Object.entries(changes)) {
    const old = result[key];
    result[key] = isTree(old) && isTree(value) ? merged(old, value) : value;
  }
  return result as Base;
}

/** The book's numbers, the presets and the limits of each number. */
export function useRulebook(): (RulesetInfo & { defaults: HouseRules }) | undefined {
  const { value } = usePolled(() => api("GET /api/rulesets"), 600_000);
  return value?.heroes as (RulesetInfo & { defaults: HouseRules }) | undefined;
}

/** The lobby's house rules, saved at every change so that there is no button to forget. */
export function useHouseRules() {
  const { view } = useHeroesTable();
  const { send, problem } = useCommand();
  // `set_rules` replaces them all, so a change builds on those before it that the view does not show yet.
  const latest = useRef<{ rules: HouseRules; sentOver: HouseRules; saving: boolean }>();
  const redraw = useRedraw();
  const ahead = latest.current && (latest.current.saving || latest.current.sentOver === view.rules);
  const rules = (ahead && latest.current?.rules) || view.rules;

  async function change(changes: HouseRulesChanges): Promise<void> {
    const draft = { rules: merged(rules, changes), sentOver: view.rules, saving: true };
    latest.current = draft;
    const accepted = await send({ do: "set_rules", rules: draft.rules });
    draft.saving = false;
    if (!accepted && latest.current === draft) latest.current = undefined;
    redraw();
  }

  return { rules, change, problem };
}

export type RulesForm = ReturnType<typeof useHouseRules>;
