import t from "#messages/guardians/absence";
import type { GuardianPlan } from "../../../../generated/protocol";
import { durationText } from "../../../../lib/time";

/** What becomes of it once it is beaten. */
export function absenceText({ seconds }: GuardianPlan): string {
  if (seconds === null || seconds === undefined) return t.forGood;
  return seconds > 0 ? t.rests({ time: durationText(seconds) }) : t.atOnce;
}
