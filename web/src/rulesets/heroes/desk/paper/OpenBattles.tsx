import cityNames from "#messages/heroes/cities";
import battleWords from "#messages/heroes-desk/battles";
import t from "#messages/heroes-desk/paper";
import type { Battle, HeroesView } from "../../../../generated/protocol";
import { timeLeftText } from "../../../../lib/time";
import { Icon } from "../../../../lib/ui/Icon";
import { heroName } from "../../../../shell/badges";
import { Heading, inPages, Paper } from "../../../../shell/desk/paper/Paper";
import type { LastState } from "../../../../shell/desk/paper/piles";
import { BattleAccount } from "../../BattleAccount";
import { icons } from "../../icons";
import { BattleSheet, battlesPerPage } from "../../print/sheets/BattleSheet";

type Last = LastState<HeroesView>;

function OpenBattle({ last: { view, heardAtMs }, battle }: { last: Last; battle: Battle }) {
  return (
    <div class="open-battle">
      {battle.city && (
        <b>
          <Icon of={icons.siege} /> {cityNames[battle.city]}
        </b>
      )}
      <BattleAccount battle={battle} view={view} />
      {battle.waiting.map(({ hero, kind, until_ms }) => (
        <b key={hero}>
          {t.asks({
            name: heroName(view.heroes, hero),
            time: timeLeftText(until_ms - heardAtMs),
            question: t.questions[kind],
          })}
        </b>
      ))}
    </div>
  );
}

/** How far each battle had come and what it waited for, and then the ledger in which to finish them. */
export function OpenBattles({ last }: { last: Last }) {
  const battles = last.view.battles ?? [];
  const ledgers = battles.length > 0 ? inPages(battles, battlesPerPage) : [[]];
  return (
    <>
      {inPages(battles, 2).map((some, page) => (
        <Paper key={page} kit={last} title={battleWords.title}>
          <Heading icon={icons.battle}>{battleWords.title}</Heading>
          <div class="cut-outs six">
            {some.map((battle) => (
              <OpenBattle key={battle.ref} last={last} battle={battle} />
            ))}
          </div>
        </Paper>
      ))}
      <div class="for-a-pencil">
        {ledgers.map((some, page) => (
          <BattleSheet key={page} kit={last} battles={some} />
        ))}
      </div>
    </>
  );
}
