import walk from "icon:walking-boot";
import t from "#messages/heroes-desk/marshalsNeeded";
import type { Findings } from "../../../../generated/protocol";
import { usePolled } from "../../../../lib/polling";
import { Icon } from "../../../../lib/ui/Icon";
import { useServer } from "../../../../shell/desk/server";
import { Problem } from "../../../../shell/desk/ui/Panel";
import { cityIcon, icons } from "../../icons";
import { propName } from "../../names";
import { heroesPresent, useHeroesGame } from "../game";
import { designText, simulateDesign } from "../own/design";

const anHourMs = 3_600_000;

/** So that going from step to step does not set the bots to work again. */
let latest: { question: string; findings: Findings } | undefined;

function Posts({ posts }: NonNullable<Findings["marshals"]>) {
  const all = Object.entries(posts);
  const mines = all.filter(([post]) => post.startsWith("mine:"));
  const rows = all.flatMap(([post, { marshals }]) => {
    if (post === "roaming") return [{ icon: walk, label: t.roaming, marshals }];
    if (post === mines[0]?.[0])
      return [{ icon: icons.mine, label: t.eachMine({ count: mines.length }), marshals }];
    return post.startsWith("city:")
      ? [{ icon: cityIcon(post.replace("city:", "")), label: propName(post), marshals }]
      : [];
  });
  return (
    <ul class="tokens large" aria-label={t.posts}>
      {rows.map(({ icon, label, marshals }) => (
        <li key={label} class="token">
          <Icon of={icon} />
          <small>{label}</small> <b>{marshals}</b>
        </li>
      ))}
    </ul>
  );
}

function Answer({ players, question }: { players: number; question: string }) {
  const { game, ruleset } = useHeroesGame();
  const { value, error } = usePolled(async () => {
    if (latest?.question === question) return latest.findings;
    const findings = await simulateDesign(game, { players });
    latest = { question, findings };
    return findings;
  }, anHourMs);
  if (!value) return error ? <Problem text={ruleset.explain(error)} /> : <p class="muted">{t.working}</p>;
  if (!value.marshals) return null;
  return (
    <>
      <p class="notice" role="status">
        {t.needed({ players, count: value.marshals.total })}
      </p>
      <Posts {...value.marshals} />
      <small class="muted">{t.method({ seconds: value.marshals.wait_seconds })}</small>
    </>
  );
}

/** For those on the list, or for those expected while the list is shorter. */
export function MarshalsNeeded() {
  const { view } = useHeroesGame();
  const isReferee = useServer().role === "referee";
  if (!view.rules.no_phones || !isReferee) return null;
  const players = Math.max(view.rules.props.heroes, heroesPresent(view).length);
  if (players < 2) return <p class="muted">{t.ask}</p>;
  const question = `${players} ${designText(view)}`;
  return <Answer key={question} players={players} question={question} />;
}
