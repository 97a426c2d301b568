import sideNames from "#messages/heroes/sides";
import advice from "#messages/heroes-desk/rosterProblems";
import type { RosterProblem } from "../../../../generated/protocol";
import { say } from "../../../../lib/messages/messages";
import { skillName } from "../../names";

export function problemText({ row, kind, value }: RosterProblem): string {
  // Where a row gives both sides, the server names them in its own words.
  const bothSides = kind === "unknown_side" && /^(good, evil|evil, good)$/.test(value);
  const problem = say(advice[kind], {
    value: bothSides ? `${sideNames.good}, ${sideNames.evil}` : value,
    count: Number(value),
    skill: skillName(value),
  });
  return row > 0 ? advice.inRow({ row, problem }) : problem;
}
