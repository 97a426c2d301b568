import { Icon } from "../../../lib/ui/Icon";
import { LanguageSwitch } from "../../../lib/ui/Switches";

/** The bar of a desk that has no game open. */
export function ServerBar({ icon, title }: { icon: string; title: string }) {
  return (
    <header class="bar">
      <Icon of={icon} class="crest" />
      <div class="bar-title">
        <h1>Heraldo</h1>
        <p>{title}</p>
      </div>
      <LanguageSwitch kind="quiet" />
    </header>
  );
}
