import tag from "icon:key";
import t from "#messages/heroes-phone/badge";
import { Button } from "../../../../lib/ui/Button";
import { Sheet } from "../../../../lib/ui/Sheet";
import { CodeSheet } from "../CodeSheet";
import { usePlay } from "../play";

/** Under `badge_codes`: the way in for an enemy's code, and one's own badge for when the paper one is lost. */
export function BadgeButtons() {
  const { view, seat, open } = usePlay();
  if (!view.rules.badge_codes || !seat) return null;
  return (
    <div class="pair">
      <Button icon={tag} onClick={() => open(<CodeSheet />)}>
        {t.type}
      </Button>
      <Button onClick={() => open(<OwnBadge />)}>{t.show}</Button>
    </div>
  );
}

function OwnBadge() {
  const { view, me, close } = usePlay();
  return (
    <Sheet title={`${me.name} #${me.number}`} onClose={close}>
      <p class="own-badge">{view.me.badge}</p>
      <p class="centred">{t.help}</p>
    </Sheet>
  );
}
