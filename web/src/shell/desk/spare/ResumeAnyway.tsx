import t from "#messages/desk-spare/resume";
import { CommandDialog } from "../game/command";
import { SpareDeskLink } from "./SpareAlarms";

/** If the spare has taken over out of earshot, resuming here would make two games of one. */
export function ResumeAnyway({ url }: { url: string }) {
  return (
    <CommandDialog title={t.title} action={t.action} command={{ do: "resume" }}>
      <p>{t.check({ url })}</p>
      <SpareDeskLink url={url} />
    </CommandDialog>
  );
}
