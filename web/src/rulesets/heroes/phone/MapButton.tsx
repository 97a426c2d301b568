import mapIcon from "icon:compass";
import { useEffect } from "preact/hooks";
import t from "#messages/heroes-phone/mapButton";
import type { PlayersMap } from "../../../generated/protocol";
import { recall, remember } from "../../../lib/storage";
import { Button } from "../../../lib/ui/Button";
import { Sheet } from "../../../lib/ui/Sheet";
import { mapKey } from "../../../shell/phone/last-known";
import { FieldMap } from "../map/FieldMap";
import { usePlayersMap } from "../map/fetch";
import { usePlay } from "./play";

function useMap({ onScreen }: { onScreen: boolean }) {
  const { link, view, seat } = usePlay();
  const fetched = usePlayersMap(link.viewpoint, `${view.phase} ${view.props.mines}`, onScreen);
  const key = mapKey(view.game.id);
  useEffect(() => {
    if (seat && fetched !== undefined) remember(key, fetched);
  }, [key, fetched]);
  return fetched === undefined ? recall<PlayersMap | null>(key, null) : fetched;
}

function MapSheet() {
  const { view, me, close } = usePlay();
  const map = useMap({ onScreen: true });
  const marks = me.last_place ? [{ key: "me", place: me.last_place, label: t.you, side: me.side }] : [];
  return (
    <Sheet title={t.title} onClose={close}>
      {map && <FieldMap content={map} cities={view.cities} marks={marks} />}
      <p class="muted">{t.hidden}</p>
    </Sheet>
  );
}

/** It fetches the map beforehand and stores it, which is most wanted where there is no Wi-Fi. */
export function MapButton() {
  const { open } = usePlay();
  if (!useMap({ onScreen: false })) return null;
  return (
    <Button wide icon={mapIcon} onClick={() => open(<MapSheet />)}>
      {t.title}
    </Button>
  );
}
