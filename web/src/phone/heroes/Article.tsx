import type { Article as Content } from "../../shared/heroes/rulebook";
import { Icon } from "../../shared/ui/Icon";

export function Article({ icon, title, text }: Content) {
  return (
    <div class="article">
      <Icon of={icon} />
      <p>
        <b>{title}</b> {text}
      </p>
    </div>
  );
}
