import { Icon } from "../../lib/ui/Icon";
import { icons, sideIcons } from "./icons";
import type { CityId, Side } from "./names";
import { currentTheme, outlineOf } from "./theme";

interface EmblemProps {
  side: Side | null;
  icon?: string;
  /** Its own icon, if the theme gives it one, goes on its owner's shield. */
  city?: CityId;
}

/** A side's arms, as large as the text around it. With no side, a plain castle. */
export function Emblem({ side, icon = icons.city, city }: EmblemProps) {
  const own = city && outlineOf(currentTheme().cities?.[city]?.icon);
  return (
    <span class="emblem" data-side={side ?? "none"}>
      <Icon of={own ?? (side ? sideIcons[side] : icon)} />
    </span>
  );
}
