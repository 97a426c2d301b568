import { useEffect } from "preact/hooks";
import type { StationLogin } from "../../generated/protocol";
import { useLink } from "../../lib/link/hooks";
import type { LastView, ViewMemory } from "../../lib/link/memory";
import { recall, remember } from "../../lib/storage";
import { useRecoveryOfActs } from "./accepted";
import { useStationMove } from "./moving";
import { type MarshalView, type StationProps, stationKey } from "./view";
import { loginKey } from "./whose-scan";

/** What a child's carer wrote in private is never stored. */
function withoutNotes<Roll>(roll: Roll): Roll {
  return roll && JSON.parse(JSON.stringify(roll, (key, value) => (key === "note" ? "" : value)));
}

function viewMemory<View extends MarshalView>({ id, game }: StationLogin): ViewMemory<View> {
  const key = stationKey("view");
  return {
    read: () => recall<LastView<View> | null>(key, null),
    write(last) {
      // A link outlives its login by a moment, and must not bring back what was wiped.
      const now = recall<StationLogin | null>(loginKey, null);
      if (now?.id !== id || now.game !== game) return;
      remember(key, last && { ...last, view: { ...last.view, roll: withoutNotes(last.view.roll) } });
    },
  };
}

/** A marshal's link to the game, which starts from the last view that this browser had. */
export function useStationLink<View extends MarshalView, Command extends object>(props: StationProps) {
  const { login, refresh } = props;
  const link = useLink<View, Command>({ game: login.game, station: true }, viewMemory(login));
  useStationMove(login.game, link.status === "cut");
  useRecoveryOfActs(link, login.takeovers);
  const outdated = Boolean(link.dismissal ?? link.view?.game.successor);
  useEffect(() => {
    if (outdated) refresh();
  }, [outdated, refresh]);
  // Another laptop may be answering now.
  useEffect(() => {
    if (link.connections > 1) refresh();
  }, [link.connections, refresh]);
  return link;
}
