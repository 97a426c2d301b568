import { language, sourceLanguage } from "./messages";

/** What an organiser wrote: one text, or one for each language. */
export type Localised = string | Readonly<Record<string, string | undefined>>;

/** For want of that language in English, and else in the first that there is, as on the server. */
export function localised(text: Localised | null | undefined, code = language()): string {
  if (!text || typeof text === "string") return text ?? "";
  return text[code] || text[sourceLanguage] || Object.values(text).find(Boolean) || "";
}
