import { useLayoutEffect, useRef } from "preact/hooks";
import { isWalkingHome } from "../conditions";
import type { Notice } from "./notices";
import type { Play } from "./play";

/** What needs doing now, each by a name that stays the same until it is done. */
function duesOf({ me, link }: Play, unread: Notice[]): string[] {
  const dueMs = me.job?.until_ms ?? me.back?.until_ms ?? Infinity;
  const dues = [
    (isWalkingHome(me) || me.status === "frozen") && me.status,
    me.pacified && "pacified",
    me.in_battle && "battle",
    me.picks > 0 && "skill",
    link.clock.now() >= dueMs && "time",
    ...unread.map(({ id }) => id),
  ];
  return dues.filter((due) => due !== false);
}

/**
 * Calls back when the phone comes out of a pocket and something needs doing: at once, and again with the
 * server's first word. `isNew` says that it came up while the phone was away.
 */
export function useWaking(play: Play, unread: Notice[], onDue: (isNew: boolean) => void): void {
  const whenPutAway = useRef<string[] | null>(null);

  function look() {
    const before = whenPutAway.current;
    if (!before || document.hidden) return;
    const dues = duesOf(play, unread);
    if (dues.length > 0) onDue(dues.some((due) => !before.includes(due)));
  }

  useLayoutEffect(() => {
    function follow() {
      if (document.hidden) whenPutAway.current = duesOf(play, unread);
      else look();
    }
    // From the first touch on, the screen is the player's.
    const leaveAlone = () => {
      whenPutAway.current = null;
    };
    document.addEventListener("visibilitychange", follow);
    document.addEventListener("pointerdown", leaveAlone);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      document.removeEventListener("pointerdown", leaveAlone);
    };
  });
  useLayoutEffect(() => {
    look();
    if (play.link.status === "live" && !document.hidden) whenPutAway.current = null;
  }, [play.link.status]);
}
