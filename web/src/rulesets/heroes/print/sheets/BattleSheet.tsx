import t from "#messages/print/blanks";
import type { Battle, Bonus, Fighter, HeroesView } from "../../../../generated/protocol";
import { spokenClockText } from "../../../../lib/time";
import { upTo } from "../../../../shell/desk/paper/forms";
import { Heading, Paper } from "../../../../shell/desk/paper/Paper";
import { fighterName } from "../../guardians";
import { icons } from "../../icons";
import type { Kit } from "../kit";

type Column = keyof typeof t.columns;
type Row = Partial<Record<Column, string | number | null>>;

export const battlesPerPage = 11;

function columnOf({ source, tier }: Bonus): Column {
  if (tier !== null) return "troops";
  return (["level", "machines", "magic", "artifacts"] as const).find((own) => own === source) ?? "skills";
}

/** As far as the battle has come: bonuses are counted only once the skills have had their turn. */
function rowOf(view: HeroesView, battle: Battle, { hero, bonuses, total }: Fighter): Row {
  const die = battle.rolls.filter((roll) => roll.hero === hero).pop()?.face;
  const row: Row = { time: spokenClockText(battle.at_ms), hero: fighterName(view, hero), die, total };
  for (const bonus of bonuses) {
    const column = columnOf(bonus);
    row[column] = Number(row[column] ?? 0) + bonus.amount;
  }
  return row;
}

/** Two rows to a battle, starting with those under way. */
export function BattleSheet({ kit, battles = [] }: { kit: Pick<Kit, "view">; battles?: readonly Battle[] }) {
  const columns = Object.keys(t.columns) as Column[];
  const rows = battles.flatMap((battle) =>
    [battle.attacker, battle.defender].map((fighter) => rowOf(kit.view, battle, fighter)),
  );
  return (
    <Paper kit={kit} title={t.title} class="ledger">
      <Heading icon={icons.battle}>{t.battles}</Heading>
      <table class="ruled battle-ledger">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {t.columns[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {upTo(2 * battlesPerPage).map((row) => (
            <tr key={row}>
              {columns.map((column) => (
                <td key={column}>{rows[row]?.[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Paper>
  );
}
