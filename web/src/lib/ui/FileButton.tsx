import folder from "icon:open-folder";
import { Icon } from "./Icon";

interface Props {
  label: string;
  icon?: string;
  accept?: string;
  disabled?: boolean;
  onPick(file: File): void;
}

export function FileButton({ label, icon = folder, accept, disabled, onPick }: Props) {
  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) onPick(file);
    // Or picking the same file again, once mended, would go unnoticed.
    input.value = "";
  }
  return (
    <label class={`button plain ${disabled ? "disabled" : ""}`}>
      <Icon of={icon} />
      {label}
      <input class="unseen" type="file" accept={accept} disabled={disabled} onChange={pick} />
    </label>
  );
}
