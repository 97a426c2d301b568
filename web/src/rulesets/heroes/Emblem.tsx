import { Icon } from "../../lib/ui/Icon";
import { icons, sideIcons } from "./icons";
import type { Side } from "./names";

/** A side's arms, as large as the text around it. With no side, a plain castle. */
export function Emblem({ side, icon = icons.city }: { side: Side | null; icon?: string }) {
  return (
    <span class="emblem" data-side={side ?? "none"}>
      <Icon of={side ? sideIcons[side] : icon} />
    </span>
  );
}
