import commonVerbs from "#messages/desk/inboxVerbs";
import type { HostCommand } from "../../../generated/protocol";
import { lookUp } from "../../../lib/messages/messages";
import { quoted } from "../../../lib/messages/wording";

/** A ruleset's table of verbs `satisfies` this, so that none of its commands is left without words. */
export type VerbsFor<Verb extends string> = Record<Exclude<Verb, keyof typeof commonVerbs>, string>;

/** A verb as in "tried to…". One that no command has is quoted as it was sent. */
export function verbText(verb: string, ownVerbs: Readonly<Record<string, string>> = {}): string {
  const common = commonVerbs satisfies Record<HostCommand["do"], string>;
  return lookUp(ownVerbs, verb) ?? lookUp(common, verb) ?? quoted(verb);
}
