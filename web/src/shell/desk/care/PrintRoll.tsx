import papers from "icon:papers";
import { type ComponentChild, render } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import t from "#messages/care/printRoll";
import rollWords from "#messages/care/roll";
import { Button } from "../../../lib/ui/Button";
import { Sheet } from "../../../lib/ui/Sheet";
import { listsOf, shareEvenly } from "../../roll/lists";
import { tallyOf } from "../../roll/people";
import { CommandButton, useCommand } from "../game/command";
import { useLiveGame } from "../game/context";
import { useNoShows } from "../game/no-shows";
import { Roll } from "../paper/Roll";
import { Problem } from "../ui/Panel";
import { rollOf, unfixedShares, useSplit } from "./roll";
import { SplitChips } from "./SplitChips";

/** While this lasts, the printer gets these sheets in place of the page. */
function usePrintedInstead(sheets: ComponentChild): void {
  const [holder] = useState(() =>
    Object.assign(document.createElement("div"), { className: "filled for-printer" }),
  );
  useLayoutEffect(() => render(sheets, holder));
  useLayoutEffect(() => {
    document.body.append(holder);
    return () => holder.remove();
  }, [holder]);
}

function PrintDialog() {
  const liveGame = useLiveGame();
  const whole = rollOf(liveGame.desk, useNoShows());
  const { roll, marshals } = whole;
  const [split, setSplit] = useSplit(whole);
  const { send, problem } = useCommand();
  const even = shareEvenly(roll, marshals);
  const lists = listsOf(roll, marshals, split);
  const isUneven = lists.some(({ key, rows }) => rows.some(([hero]) => even[hero] !== key));
  usePrintedInstead(<Roll last={liveGame} whole={whole} split={split} />);

  // What is on paper must stay true.
  async function fixLists() {
    const unfixed = split === "marshal" && !liveGame.cutOff && unfixedShares(whole);
    if (unfixed) await send({ do: "share_roll", marshals: unfixed });
  }
  // The browser's own menu prints too.
  useEffect(() => {
    addEventListener("beforeprint", fixLists);
    return () => removeEventListener("beforeprint", fixLists);
  });

  return (
    <Sheet title={t.title} onClose={liveGame.close}>
      <p>{t.about}</p>
      <SplitChips of={whole} value={split} onChange={setSplit} />
      <ul class="rows">
        {lists.map(({ key, title, rows }) => (
          <li key={key}>
            <b class="grow">{title || rollWords.splits.none}</b>{" "}
            {rollWords.people({ count: tallyOf(rows).all })}
          </li>
        ))}
      </ul>
      {split === "marshal" && <p class="muted">{t.stays}</p>}
      {split === "marshal" && isUneven && (
        <CommandButton command={{ do: "share_roll", marshals: even }}>{t.again}</CommandButton>
      )}
      <Button kind="primary" wide icon={papers} onClick={() => fixLists().then(() => print())}>
        {t.print}
      </Button>
      <Problem text={problem} />
    </Sheet>
  );
}

export function PrintRoll() {
  const { open } = useLiveGame();
  return (
    <Button icon={papers} onClick={() => open(<PrintDialog />)}>
      {t.title}
    </Button>
  );
}
