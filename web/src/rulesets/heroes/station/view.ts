import type { Can, CityId, GuardianView, HeroesView, HostCommand } from "../../../generated/protocol";
import type { Link } from "../../../lib/link/link";
import { guardianId, guardiansIn } from "../guardians";
import type { Act, Ally, OwnView } from "../phone/play";

/** A marshal sees every hero from inside. */
export type StationView = HeroesView & Required<Pick<HeroesView, "marshal" | "marshals">>;

export type StationLink = Link<StationView, Act | HostCommand>;

/** None for a marshal who roams. */
export interface Post {
  city?: CityId;
  mine?: number;
  guardian?: GuardianView;
}

export function postOf(view: StationView): Post {
  const { marshal, props } = view;
  const guardian = guardiansIn(view).find((each) => guardianId(each) === marshal.post);
  if (guardian) return { guardian };
  const [kind, which] = (marshal.post ?? "").split(":");
  if (kind === "city") return { city: which as CityId };
  // In the lobby the mines may not be counted yet.
  return kind === "mine" && Number(which) <= (props.mines || Infinity) ? { mine: Number(which) } : {};
}

export function heroIn({ heroes }: Pick<HeroesView, "heroes">, id: string): Ally | undefined {
  return heroes[id] as Ally | undefined;
}

/** The view that each hero's own phone would have, so that the phone's sheets and its outbox serve here too. */
export function ownViews(view: StationView): Map<string, OwnView> {
  const targets: Can["targets"] = {};
  for (const [id, hero] of Object.entries(view.heroes)) {
    if (hero.out_of_play) targets[id] = "target_out_of_play";
    else if (hero.in_battle) targets[id] = "target_in_battle";
  }
  const views = Object.entries(view.hero_can ?? {}).map(([hero, can]): [string, OwnView] => {
    const me = { hero, borrowed: [], safe: false, calls: [], messages: [] };
    const battle = view.hero_battle?.[hero] ?? null;
    return [hero, { ...view, me, can: { ...can, targets }, battle, news: [], reports: [] }];
  });
  return new Map(views);
}
