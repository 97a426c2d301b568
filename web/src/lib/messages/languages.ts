import { recall, remember } from "../storage";
import { type Compiled, setMessages, sourceLanguage } from "./messages";

/** One folder of `web/locales`. */
export interface Language {
  code: string;
  ownName: string;
  /** Whose browsers get this language: its own speakers', and perhaps their neighbours'. */
  browserLanguages: string[];
  /** The address of the script with this page's messages. A saved page holds the messages themselves. */
  messages: string | Compiled;
}

/** The id of the element in which the build lists the languages. */
export const languagesId = "languages";

const retryMs = 1000;
const listeners = new Set<() => void>();
let listed: Language[] | undefined;
let wanted: Language | undefined;

/** Parsed once, since in a saved page the list holds every message, and a playing replay asks at each frame. */
export function languages(): Language[] {
  listed ??= JSON.parse(document.getElementById(languagesId)?.textContent ?? "[]") as Language[];
  return listed;
}

/** Unlike a fetch, a script holds back the page's load event, so a page that has loaded has also been drawn. */
export async function messagesOf({ messages }: Language): Promise<Compiled> {
  if (typeof messages !== "string") return messages;
  const script = document.createElement("script") as HTMLScriptElement & { messages: Compiled };
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(script, { src: messages, onload, onerror }));
  }).finally(() => script.remove());
  return script.messages;
}

/** The remembered choice, or else the first of the browser's languages that we speak. */
function preferred(): Language {
  const tags = [recall("language", ""), ...navigator.languages, sourceLanguage];
  const offered = languages();
  const matches = tags
    .flatMap((tag) => [tag, tag.replace(/-.*/, "").toLowerCase()])
    .flatMap((tag) => offered.filter((each) => each.code === tag || each.browserLanguages.includes(tag)));
  return matches[0] as Language;
}

/** With no signal the page stays as it is, and this tries again until another language is asked for. */
async function load(chosen: Language, onLoaded?: () => void): Promise<void> {
  wanted = chosen;
  while (wanted === chosen) {
    const messages = await messagesOf(chosen).catch(() => undefined);
    if (messages && wanted === chosen) {
      onLoaded?.();
      setMessages(chosen.code, messages);
      for (const listener of listeners) listener();
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, retryMs));
  }
}

export function loadPreferredLanguage(): void {
  void load(preferred());
}

/** It is remembered only once it has loaded, or a new tab out of reach would have no words at all. */
export function chooseLanguage(chosen: Language): void {
  void load(chosen, () => remember("language", chosen.code));
}

export function onLanguageChange(listener: () => void): void {
  listeners.add(listener);
}
