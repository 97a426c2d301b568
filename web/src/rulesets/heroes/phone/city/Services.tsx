import t from "#messages/heroes-phone/services";
import type { Building } from "../../../../generated/protocol";
import { buildingIcons, icons } from "../../icons";
import { ActButton } from "../ActButton";
import { usePlay } from "../play";
import { useWorkTime } from "../proclaimed";
import type { Visit } from "./visit";

/** Whatever a city offers besides recruiting, building and its defence. */
export function Services({ city, known, can, code, pay }: Visit) {
  const { view, me } = usePlay();
  const workTime = useWorkTime();
  const { seconds, yields, loose_resources } = view.rules;
  const ballCounts = Array.from({ length: me.carry.resources }, (_, index) => index + 1);
  const stock = { icon: icons.store, details: { what: "resource" } };

  function paid(verb: "study" | "trade" | "buy_machine", building: Building, label: string, note: string) {
    const level = verb === "study" ? me.magic + 1 : 1;
    // Having learnt all that this guild teaches is mended by building it higher.
    const outgrown = can[verb] === "no_gain" && level <= view.rules.buildings[building];
    const unbuilt = can[verb] === "needs_building" || outgrown;
    return (
      <ActButton
        act={{ do: verb, city, pay, code }}
        verdict={can[verb]}
        details={unbuilt ? { building, level } : { what: verb === "trade" ? "raw" : "machine" }}
        icon={verb === "buy_machine" ? icons.machine : buildingIcons[building]}
        label={label}
        note={!unbuilt && note}
      />
    );
  }

  return (
    <>
      {loose_resources ? (
        ballCounts.map((balls) => (
          <ActButton
            key={balls}
            {...stock}
            act={{ do: "deposit", city, count: balls, code }}
            verdict={can.deposit}
            label={t.depositBalls({ balls })}
          />
        ))
      ) : (
        <ActButton {...stock} act={{ do: "deposit", city, code }} verdict={can.deposit} label={t.deposit} />
      )}
      <ActButton
        {...stock}
        act={{ do: "withdraw", city, code }}
        verdict={can.withdraw}
        icon={icons.resource}
        label={t.withdraw}
      />
      {paid(
        "study",
        "guild",
        t.study,
        t.studyNote({ time: workTime(seconds.study), level: known.buildings.guild }),
      )}
      {paid("trade", "market", t.trade, t.tradeNote({ time: workTime(seconds.trade), gain: yields.market }))}
      {paid("buy_machine", "smithy", t.machine, t.machineNote)}
    </>
  );
}
