import basket from "icon:basket";
import t from "#messages/print/shopping";
import { say } from "../../../../lib/messages/messages";
import { Heading, Paper } from "../../../../shell/desk/paper/Paper";
import { cityIds } from "../../names";
import type { Kit, KitPart } from "../kit";

type Item = [amount: number, what: string | ((values: { count: number }) => string)];

const playersForEachMarshal = 5;

function shelvesOf({ view, codes, players }: Kit): [string, Item[]][] {
  const { props, rules } = view;
  // Marshals have the phones, and would have the dice if the game went on with paper.
  const phones = rules.no_phones ? Math.ceil(players / playersForEachMarshal) : players;
  const field: Item[] = [
    [
      props.mines * props.mine_stock,
      ({ count }) => t.balls({ count, mines: props.mines, each: props.mine_stock }),
    ],
    [props.mines, t.buckets],
    [rules.loose_resources ? cityIds.length : 0, t.spentBuckets],
    [props.stars, t.stars],
    [props.artifacts, t.artifacts],
    [cityIds.length * 2, t.gates],
    [cityIds.length + props.mines + 1, t.sleeves],
    [1, t.string],
  ];
  const heroes: Item[] = [
    [Math.ceil(codes.badges.length / 2), t.colours],
    [codes.badges.length, t.pins],
    [
      phones,
      ({ count }) => (rules.no_phones ? t.marshalDice : t.battleDice)({ count, sides: rules.dice.battle }),
    ],
    [Math.max(...rules.dice.recruits) * cityIds.length, t.recruitDice({ sides: rules.dice.recruit_sides })],
    [players, rules.no_phones ? t.cardPencils : t.pencils],
  ];
  const desk: Item[] = [
    [1, t.laptop],
    [1, t.router],
    [Math.ceil(phones / 8), t.banks],
    [1, t.whistle],
  ];
  return [
    [t.field, field],
    [t.heroes, heroes],
    [t.desk, desk],
  ];
}

function Shopping({ kit }: { kit: Kit }) {
  return (
    <Paper kit={kit} title={t.title} class="shopping">
      <Heading icon={basket}>
        {t.title} <small>{t.forPlayers({ count: kit.players })}</small>
      </Heading>
      {shelvesOf(kit).map(([title, items]) => (
        <div key={title}>
          <h3>{title}</h3>
          <ul>
            {items
              .filter(([amount]) => amount > 0)
              .map(([count, what], place) => (
                <li key={place}>
                  <b>{count}</b> {say(what, { count })}
                </li>
              ))}
          </ul>
        </div>
      ))}
    </Paper>
  );
}

export const shoppingList: KitPart = {
  id: "shopping",
  title: () => t.title,
  note: () => t.note,
  Sheets: Shopping,
};
