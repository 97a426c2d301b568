import siren from "icon:siren";
import barWords from "#messages/desk/bar";
import t from "#messages/desk/voidProgress";
import { usePolled } from "../../../lib/polling";
import { Button } from "../../../lib/ui/Button";
import { Sheet, useArmed } from "../../../lib/ui/Sheet";
import { isVoid } from "../../voids";
import { api } from "../api";
import { type LiveGame, useLiveGame } from "../game/context";
import { sendStop } from "../game/stop";
import { useIsLate } from "../late";

/** What is over sooner shows no bar. */
export const slowMs = 1000;
const askEveryMs = 500;

/** The id of the void that this desk has sent, until it is answered. */
export const voidUnderWay = (link: LiveGame["link"]) =>
  link.pending.find(({ command }) => isVoid(command))?.id;

/** A dialog that has to wait covers the desk's own button. This one makes way for the roll call. */
function StopFromDialog() {
  const { link, view, close, noteUnsaved } = useLiveGame();
  const armed = useArmed();
  async function stop() {
    close();
    scrollTo(0, 0);
    const outcome = await sendStop(link, { do: "stop_all" });
    if (outcome.ok && outcome.unsaved) noteUnsaved();
  }
  if (view.emergency) return null;
  return (
    <Button kind="danger" icon={siren} disabled={!armed} onClick={stop}>
      {barWords.stop}
    </Button>
  );
}

export function VoidProgress({ label }: { label: string }) {
  const { game, dialogOpen } = useLiveGame();
  const { value } = usePolled<number | null>(
    // The server is at the end a moment before its answer is here.
    async (last) => (await api("GET /api/games/{game}/progress", { path: { game } })).percent ?? last,
    askEveryMs,
  );
  return (
    <div class="void-progress">
      <p>{label}</p>
      {dialogOpen && <StopFromDialog />}
      {/* Until it has begun to fill, it shows that it is alive by moving. */}
      <progress key={!value} aria-label={label} max={100} value={value || undefined} />
    </div>
  );
}

/** Takes the place of a void's dialog, whose Cancel would no longer be true. */
export function VoidSheet({ title }: { title: string }) {
  const { close } = useLiveGame();
  const armed = useArmed();
  return (
    <Sheet title={title} onClose={close}>
      <VoidProgress label={t.underWay} />
      <p class="muted">{t.goesOn}</p>
      <Button wide class="to-desk" disabled={!armed} onClick={close}>
        {t.toDesk}
      </Button>
    </Sheet>
  );
}

/** On the desk once that sheet is closed, after a reload, and on every other desk. */
export function VoidNotice() {
  const { link, desk, cutOff, dialogOpen } = useLiveGame();
  const reported = desk.voiding && !cutOff ? "another's" : undefined;
  if (!useIsLate(voidUnderWay(link) ?? reported, slowMs) || dialogOpen) return null;
  return (
    <div class="notice">
      <VoidProgress label={t.underWay} />
    </div>
  );
}
