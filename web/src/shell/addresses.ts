import type { RulesetName } from "../generated/protocol";

// The build fills these in, and names the files to match: see pages.mjs.
declare const DEFAULT_RULESET: RulesetName;
declare const PAGE_RULESET: RulesetName;
declare const PAGE_ADDRESS: string;

/** The one that a new game starts with, and whose pages have the short addresses. */
export const defaultRuleset = DEFAULT_RULESET;

/** The one that this page was built for. */
export const pageRuleset = PAGE_RULESET;

/** Where this page is served, whichever address it was opened by. */
export const pageAddress = PAGE_ADDRESS;

export function phoneAddress(ruleset: RulesetName): string {
  return ruleset === defaultRuleset ? "/" : `/${ruleset}`;
}

export function screenAddress(ruleset: RulesetName): string {
  return ruleset === defaultRuleset ? "/screen" : `/${ruleset}-screen`;
}
