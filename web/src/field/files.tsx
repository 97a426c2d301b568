import saveIcon from "icon:save-arrow";
import { download } from "../shared/download";
import { Button } from "../shared/ui/Button";
import { Icon } from "../shared/ui/Icon";

export function FileButton(props: {
  icon: string;
  accept: string;
  onFile(file: File): void;
  children: string;
}) {
  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) props.onFile(file);
    // So that the same file can be picked again.
    input.value = "";
  }
  return (
    <label class="button plain">
      <Icon of={props.icon} />
      {props.children}
      <input class="unseen" type="file" accept={props.accept} onChange={pick} />
    </label>
  );
}

export function SaveButton({ name, text, children }: { name: string; text(): string; children: string }) {
  return (
    <Button icon={saveIcon} onClick={() => download(name, new Blob([text()]))}>
      {children}
    </Button>
  );
}
