import cards from "icon:card-random";
import t from "#messages/camp/outfit";
import type { HeroesView, Side, SkillKey } from "../../../../generated/protocol";
import { Button } from "../../../../lib/ui/Button";
import { api, commandGame } from "../../../../shell/desk/api";
import { useTask } from "../../../../shell/desk/task";
import { Problem } from "../../../../shell/desk/ui/Panel";
import { skillsInPlay } from "../../names";
import { heroesPresent, isDealt } from "../game";
import { keptProposal } from "./proposal";

interface Props {
  game: string;
  view: HeroesView;
  onDone?(): void;
}

/** Gives each the skill that is rarest on its side, so that both sides get a like mix. */
async function giveSkills(game: string, view: HeroesView): Promise<void> {
  const heroes = heroesPresent(view);
  const holders = (side: Side | null, skill: SkillKey) =>
    heroes.filter(([, hero]) => hero.side === side && hero.skills.includes(skill)).length;
  const sideOf = (skill: SkillKey) => view.skills[skill]?.side;
  const neutralFirst = skillsInPlay(view.rules).sort(
    (one, other) => Number(!sideOf(other)) - Number(!sideOf(one)),
  );
  for (const [id, { side, skills, picks }] of heroes) {
    const open = neutralFirst
      .filter((skill) => !skills.includes(skill) && (sideOf(skill) ?? side) === side)
      .sort((one, other) => holders(side, one) - holders(side, other));
    for (const skill of open.slice(0, picks)) {
      await commandGame(game, { do: "pick_skill", as: id, skill });
      skills.push(skill);
    }
  }
}

/** Each step asks the server how things stand, so that a second try only does what is left. */
async function outfit(game: string): Promise<void> {
  const latest = async () => (await api("GET /api/games/{game}/view", { path: { game } })).view as HeroesView;
  const before = await latest();
  if (!isDealt(before)) await commandGame(game, { do: "deal", ...keptProposal(game, before) });
  await giveSkills(game, await latest());
}

/** A card shows a side and skills, which would otherwise not be known until the game starts. */
export function Outfit({ game, view, onDone }: Props) {
  const { run, pending, problem } = useTask();
  const heroes = heroesPresent(view);
  const lacking = heroes.filter(([, hero]) => !hero.side || hero.picks > 0).length;
  if (view.phase === "ended") return null;
  if (heroes.length < 2) return <p class="notice">{t.nobody}</p>;
  if (lacking === 0) return <p role="status">{t.ready}</p>;
  return (
    <>
      <p class="notice">{t.lacking({ count: lacking })}</p>
      <Button icon={cards} pending={pending} onClick={() => run(() => outfit(game).then(onDone))}>
        {isDealt(view) ? t.draw : t.deal}
      </Button>
      <Problem text={problem} />
      {!isDealt(view) && <small class="muted">{t.byHand}</small>}
    </>
  );
}
