import guardianWords from "#messages/guardians/challenge";
import buildingNames from "#messages/heroes/buildings";
import nouns from "#messages/heroes/nouns";
import t from "#messages/heroes-desk/excess";
import obstacles from "#messages/heroes-desk/refusals";
import type { Limited } from "../../../generated/protocol";
import type { Refusal } from "../../../lib/link/outbox";
import { lookUp } from "../../../lib/messages/messages";
import { quoted } from "../../../lib/messages/wording";
import { refusalText } from "../refusals";
import { listFieldNamed, withPlace } from "./own/faults";
import { ruleNamed } from "./rules/rule-fields";

const nounFor = (word: string): string | undefined =>
  (({ ...nouns, ...buildingNames, guardians: guardianWords.title }) as Record<string, string>)[word];

/** A correction's fields go by the nouns of its dialog: `store.raw` is "Raw resources". */
function fieldNamed(path: string): string | undefined {
  const noun = nounFor(/(\w+)(\[\d+\])?$/.exec(path)?.[1] ?? "");
  return listFieldNamed(path) ?? ruleNamed(path) ?? (noun && quoted(noun));
}

/** Why Heroes refuses something, with the causes that only a referee meets. */
export function deskRefusalText(refusal: Refusal): string {
  const details = (refusal.details ?? {}) as {
    obstacle?: string;
    excess?: Limited;
    most?: number;
    path?: string;
  };
  if (details.excess) return t.excess({ what: nounFor(details.excess) ?? "", most: details.most ?? 0 });
  const cause = lookUp(obstacles, details.obstacle ?? "") ?? refusalText(refusal, fieldNamed);
  return withPlace(cause, details);
}
