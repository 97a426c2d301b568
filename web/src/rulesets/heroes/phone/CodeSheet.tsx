import { useEffect, useState } from "preact/hooks";
import t from "#messages/heroes-phone/codeSheet";
import type { Scanned } from "../../../generated/protocol";
import { Button } from "../../../lib/ui/Button";
import { Sheet } from "../../../lib/ui/Sheet";
import { CodeField, Problem, useAttempt } from "../../../shell/phone/form";
import { tidyCode } from "../../../shell/phone/route";
import type { CityId } from "../names";
import { ActingFor, useSending } from "./ActButton";
import { AllySheet } from "./AllySheet";
import { CitySheet } from "./city/CitySheet";
import { describe } from "./describe";
import { EnemySheet } from "./EnemySheet";
import { TakeSheet } from "./Field";
import { lookUpCode } from "./known-codes";
import { type Act, type Play, usePlay } from "./play";
import { noteScan } from "./scans";
import { UnknownCode } from "./UnknownCode";

/** The act that goes with a prop or a badge, ready to confirm. */
function sheetFor({ view, side }: Play, found: Scanned, code: string) {
  if ("hero" in found) {
    return view.heroes[found.hero]?.side === side ? (
      <AllySheet hero={found.hero} />
    ) : (
      <EnemySheet hero={found.hero} badge={code} />
    );
  }
  const [kind, which] = found.prop.split(":");
  if (kind === "city") return <CitySheet city={which as CityId} code={code} />;
  if (kind === "mine") return <TakeSheet act={{ do: "take_resource", mine: Number(which), code }} />;
  return <TakeSheet act={{ do: kind === "star" ? "take_star" : "take_artifact", code }} />;
}

interface Props {
  /** The act that waits for the code. Without one, the code says what to do. */
  act?: Act;
  /** A code from the camera, to look up at once. */
  scanned?: string;
}

export function CodeSheet({ act, scanned }: Props) {
  const play = usePlay();
  const [typed, setTyped] = useState(scanned ?? "");
  const { busy, problem, attempt } = useAttempt();
  const sending = useSending(act);
  const code = tidyCode(typed);

  async function submit() {
    if (act) return play.act({ ...act, code });
    const found = await lookUpCode(play, code);
    if (found) follow(found);
    else play.open(<UnknownCode onFound={follow} />);
  }

  function follow(found: Scanned) {
    if ("prop" in found) noteScan(play, found.prop, code);
    play.open(sheetFor(play, found, code));
  }

  useEffect(() => {
    if (scanned) void attempt(submit);
  }, [scanned]);

  return (
    <Sheet title={act ? describe(act, play.view) : t.title} onClose={play.close}>
      <ActingFor />
      <p>{act && "target" in act ? t.badgeHelp : t.help}</p>
      <form class="stack" onSubmit={(event) => attempt(submit, event)}>
        <CodeField label={t.code} code={typed} onCode={setTyped} autofocus={!scanned} />
        <Problem problem={problem} />
        <Button type="submit" kind="primary" wide pending={busy || sending}>
          {t.go}
        </Button>
      </form>
    </Sheet>
  );
}
