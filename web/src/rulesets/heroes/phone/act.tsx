import { recall } from "../../../lib/storage";
import { forgetAct, type KeptAct } from "../../../shell/phone/outbox/acts";
import { store } from "../../../shell/phone/stored";
import { clearToast, toast } from "../../../shell/phone/toasts";
import { CodeSheet } from "./CodeSheet";
import { receipt } from "./describe";
import { explainRefusal } from "./outbox-rules";
import { type Act, type Play, sameAct, storageKey } from "./play";
import { SkillSheet } from "./SkillPicker";
import { noteWhereabouts, withScannedCode } from "./scans";

const recentEnemies = 6;

/** Asks for the code before the server has to. If this guesses wrong, the refusal asks instead. */
function lacksCode({ view, me, seat, link, waiting }: Play, act: Act): boolean {
  if (!seat || act.code) return false;
  if (act.do === "attack" || act.do === "use") {
    return view.rules.badge_codes && !(act.do === "use" && act.skill === "shadows");
  }
  if (!view.rules.presence) return false;
  // The visit may be over by the time that an act which has to wait gets there.
  const visiting = link.status === "live" && waiting.length === 0 ? me.visiting : null;
  return "city" in act ? act.do === "siege" || act.city !== visiting : act.do.startsWith("take_");
}

/** Remembers the last mine and the latest enemies, which the home screen puts first. */
function noteHabits({ view }: Play, act: Act): void {
  if (act.do === "take_resource") store(storageKey(view, "mine"), act.mine);
  if (act.do === "attack" || act.do === "use") {
    const key = storageKey(view, "enemies");
    store(key, [...new Set([act.target, ...recall<string[]>(key, [])])].slice(0, recentEnemies));
  }
}

/** Takes a tap all the way: to a receipt, a refusal that says why, a request for a code, or a wait in the outbox. */
export async function perform(play: Play, tapped: Act): Promise<void> {
  const { link, view, outbox, id, me } = play;
  const act = withScannedCode(play, tapped);
  if ([...outbox.inHand.values()].some((command) => sameAct(command, act))) return;
  if (lacksCode(play, act)) return play.open(<CodeSheet act={act} />);
  clearToast();
  noteHabits(play, act);

  const kept = await outbox.submit({ id, name: me.name, view, link }, act);
  if (kept?.state === "refused") return tellRefused(play, tapped, kept);
  noteWhereabouts(play, act);
  if (act.do === "pick_skill" && me.picks > 1) play.open(<SkillSheet />);
  else play.close();
  // With the phone already back in a pocket, the receipt stays in the outbox.
  if (kept?.state !== "done" || document.hidden) return;
  forgetAct(kept.id);
  const words = receipt(act, view);
  if (words) toast("done", words);
}

/** A toast is easily missed, so the refusal also stays in the outbox, unless the player only has to type again. */
function tellRefused(play: Play, tapped: Act, { id, refusal = { code: "invalid" } }: KeptAct<Act>): void {
  if (["needs_code", "wrong_code"].includes(refusal.code) && !document.hidden) forgetAct(id);
  if (refusal.code === "needs_code" && !tapped.code) play.open(<CodeSheet act={tapped} />);
  else toast("refused", explainRefusal(refusal, tapped, play.view));
}
