import t from "#messages/heroes-design/places";
import { quoted } from "../../../../lib/messages/wording";

const inList = /^rules\.(events|guardians)(?:\[(\d+)\]\.?(.*))?$/;

/** What to call a value among a file's events or guardians: its key, which is what the organiser must find. */
export function listFieldNamed(path: string): string | undefined {
  const [, list, , field] = inList.exec(path) ?? [];
  return list && (field === "" ? t.item : quoted(field ?? list));
}

/** Puts where a file is at fault before the cause, unless the cause says so itself. */
export function withPlace(cause: string, { path = "", misfit }: { path?: string; misfit?: string }): string {
  const [, list, index] = inList.exec(path) ?? [];
  if (index) {
    const number = Number(index) + 1;
    return t.fault({ place: list === "events" ? t.event({ number }) : t.guardian({ number }), cause });
  }
  const parent = /^rules\.((?:theme|own_skills)\b.*)\.[^.]*$/.exec(path)?.[1];
  return misfit === "unknown" && parent ? t.fault({ place: quoted(parent), cause }) : cause;
}
