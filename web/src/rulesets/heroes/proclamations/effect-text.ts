import sideNames from "#messages/heroes/sides";
import t from "#messages/heroes-events/effects";
import type { Effect } from "../../../generated/protocol";
import { propName, signed } from "../names";

export function effectText(effect?: Effect | null): string {
  switch (effect?.kind) {
    case "close_mine":
      return t.close_mine({ mine: propName(`mine:${effect.mine}`) });
    case "recruits":
      return t.recruits(effect);
    case "work":
      return effect.factor === 0.5 ? t.halfWork : t.work(effect);
    case "bonus":
      return t.bonus({ side: sideNames[effect.side], amount: signed(effect.amount) });
    case "truce":
      return t.truce;
    default:
      return "";
  }
}
