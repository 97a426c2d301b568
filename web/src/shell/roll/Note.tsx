import aid from "icon:first-aid-kit";
import "./note.css";
import { Icon } from "../../lib/ui/Icon";

/** A private note. It is never cut short, and a page that is saved leaves out whatever has this class. */
export function Note({ text }: { text: string | undefined }) {
  if (!text) return null;
  return (
    <span class="care-note">
      <Icon of={aid} />
      <span>{text}</span>
    </span>
  );
}
