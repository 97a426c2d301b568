import rewind from "icon:anticlockwise-rotation";
import quill from "icon:quill-ink";
import { useState } from "preact/hooks";
import common from "#messages/common/controls";
import outboxWords from "#messages/phone/outbox";
import t from "#messages/station/lastAct";
import obstacles from "#messages/station/takeBackRefusals";
import type { Battle } from "../../../generated/protocol";
import { Button } from "../../../lib/ui/Button";
import { useTicking } from "../../../lib/ui/Countdown";
import { Icon } from "../../../lib/ui/Icon";
import { Sheet } from "../../../lib/ui/Sheet";
import { findAct, forgetAct } from "../../../shell/phone/outbox/acts";
import { toast } from "../../../shell/phone/toasts";
import { explain } from "../../../shell/refusals";
import { sendVoid } from "../../../shell/voids";
import { describe } from "../phone/describe";
import { isFight } from "../phone/outbox-rules";
import type { OwnView } from "../phone/play";
import { type Acts, amendTap, stationRules, type Tap, useLastTap, viewThat, whyRefused } from "./acts";
import { aftermath } from "./aftermath";
import { type Box, boxesOfAct, boxesOfBattle, cardText } from "./card";
import { heroIn, type StationView } from "./view";

/** The server's record of that tap, for as long as it is this marshal's last act. */
function recordOf({ marshal: { last_act: record } }: StationView, { id }: Pick<Tap, "id">) {
  return record?.id === id ? record : undefined;
}

type Shown = Omit<Tap, "state"> & { state: Tap["state"] | "sending" };

function asItStands(tap: Tap, { acts: { outbox }, view }: Props): Shown {
  // The view may know more than this page, whose answer was lost.
  if (tap.state !== "undone" && recordOf(view, tap)) return { ...tap, state: "done" };
  if (tap.state !== "waiting") return tap;
  if (outbox.inHand.has(tap.id)) return { ...tap, state: "sending" };
  // A fight is not kept, so one that was on its way when the page closed has no more answer to come.
  return isFight(tap.act) ? { ...tap, state: "refused", refusal: { code: "unanswered" } } : tap;
}

function boxesOf(view: StationView, tap: Shown): Box[] {
  const battle: Battle | null | undefined = view.hero_battle?.[tap.hero];
  const fought = battle && (battle.ref === recordOf(view, tap)?.ref || tap.act.do === "concede");
  return fought ? boxesOfBattle(battle, view) : boxesOfAct(tap.hero, tap.act);
}

interface CardProps {
  lead: string;
  boxes: Box[];
  view: StationView;
  hero: string;
}

function Card({ lead, boxes, view, hero }: CardProps) {
  if (boxes.length === 0) return null;
  return (
    <>
      <Icon of={quill} /> {lead}{" "}
      <b class={boxes.length === 1 ? "large" : ""}>{cardText(boxes, view, hero)}</b>{" "}
    </>
  );
}

function Outcome({ tap, view, own }: { tap: Shown; view: StationView; own: OwnView }) {
  const putBack = isFight(tap.act) ? undefined : stationRules.putBack(tap.act, own);
  const record = recordOf(view, tap);
  switch (tap.state) {
    case "sending":
      return <>{common.sending}</>;
    case "waiting":
      return <i>{boxesOf(view, tap).length > 0 ? t.waitsToWrite : t.waits}</i>;
    case "refused":
      return (
        <b>
          {t.refused({ reason: whyRefused(tap) })} {putBack}
        </b>
      );
    case "undone":
      return (
        <>
          <b>{t.undone}</b> <Card lead={t.rubOut} boxes={tap.boxes ?? []} view={view} hero={tap.hero} />
          {isFight(tap.act) ? t.handBack : putBack}
        </>
      );
    case "done":
      return (
        <>
          {!heroIn(view, tap.hero)?.in_battle && (
            <Card lead={t.write} boxes={boxesOf(view, tap)} view={view} hero={tap.hero} />
          )}
          <b>{aftermath(tap, record?.events ?? [], view)}</b>
        </>
      );
  }
}

/** More boxes than this do not fit in the band. */
const mostInBand = 3;

function TakeBack({ acts: { link, views }, view, tap }: Props & { tap: Shown }) {
  const [enlarged, setEnlarged] = useState(false);
  const [pending, setPending] = useState(false);
  const record = recordOf(view, tap);
  const inTime = useTicking(() => record !== undefined && link.clock.now() <= record.until_ms);

  function withdraw({ id }: Shown) {
    if (findAct(id)?.state !== "waiting" || findAct(id)?.outUntilMs !== undefined) {
      return toast("refused", outboxWords.findingOut);
    }
    forgetAct(id);
    amendTap(id, { state: "undone" });
  }

  async function takeBack() {
    if (tap.state === "waiting") return withdraw(tap);
    if (!record) return;
    if (link.status === "cut") return toast("refused", t.takeBackNeedsSignal);
    const boxes = boxesOf(view, tap);
    setPending(true);
    const outcome = await sendVoid(link, { do: "void", entry: record.entry, reason: t.reason });
    if (outcome.ok) await viewThat(link, (last) => last !== tap.id);
    setPending(false);
    setEnlarged(outcome.ok && boxes.length > mostInBand);
    if (outcome.ok) amendTap(tap.id, { state: "undone", boxes });
    else toast("refused", explain(outcome, obstacles));
  }

  const own = views.get(tap.hero);
  if (enlarged && own) {
    return (
      <Sheet title={t.takeBack} onClose={() => setEnlarged(false)}>
        <p class="station-enlarged">
          <Outcome tap={tap} view={view} own={own} />
        </p>
      </Sheet>
    );
  }
  const possible = (tap.state === "waiting" || inTime) && view.phase !== "ended";
  if (!possible && !pending) return null;
  return (
    <Button icon={rewind} pending={pending} onClick={takeBack}>
      {t.takeBack}
    </Button>
  );
}

interface Props {
  acts: Acts;
  view: StationView;
}

/** What to write and hand over. It stays while the next child is picked, until the next act. */
export function LastAct({ acts, view }: Props) {
  const stored = useLastTap();
  const own = stored && acts.views.get(stored.hero);
  const tap = stored && asItStands(stored, { acts, view });
  const hero = tap && view.heroes[tap.hero];
  return (
    <section class={`station-last ${tap?.state ?? ""}`} aria-label={t.title}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <div aria-live="polite" tabIndex={0}>
        {tap && own && hero ? (
          <>
            <p class="station-deed">
              <b>
                {hero.number} {hero.name}
              </b>{" "}
              · {describe(tap.act, own)}
            </p>
            <p>
              <Outcome tap={tap} view={view} own={own} />
            </p>
          </>
        ) : (
          <p class="muted">
            <Icon of={quill} /> {t.none}
          </p>
        )}
      </div>
      {tap && <TakeBack key={tap.id} acts={acts} view={view} tap={tap} />}
    </section>
  );
}
