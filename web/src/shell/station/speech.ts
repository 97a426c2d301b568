import { language } from "../../lib/messages/messages";
import { recall } from "../../lib/storage";

/** The alert's tune comes first. */
const afterTuneMs = 700;

/** Says it aloud, where the browser has a voice. */
export function speak(words: string): void {
  if (typeof speechSynthesis === "undefined" || document.hidden || recall("muted", false)) return;
  const speech = new SpeechSynthesisUtterance(words);
  speech.lang = language();
  setTimeout(() => speechSynthesis.speak(speech), afterTuneMs);
}
