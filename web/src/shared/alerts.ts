import { recall } from "./storage";

export type AlertKind = "danger" | "question" | "done" | "notice";

/** Each has a tune and a buzz of its own, to be told apart in a pocket. Notes are in hertz. */
const signals: Record<AlertKind, { notes: number[]; buzz: number[] }> = {
  danger: { notes: [880, 660, 880, 660, 880, 660], buzz: [400, 100, 400, 100, 400] },
  question: { notes: [784, 784, 1175], buzz: [150, 80, 150, 80, 400] },
  done: { notes: [523, 659, 784, 1047], buzz: [200, 100, 200] },
  notice: { notes: [784, 1047], buzz: [250] },
};

const noteSeconds = 0.16;
const flashMs = 1600;
let audio: AudioContext | undefined;

function wakeAudio(): void {
  if (typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** A browser allows sound only after a tap, and iOS takes it away again in sleep. */
export function unlockSoundOnTap(): void {
  document.addEventListener("click", wakeAudio, true);
}

function play(notes: number[]): void {
  if (!audio || recall("muted", false)) return;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * noteSeconds;
    const horn = new OscillatorNode(audio, { type: "square", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.4, start);
    volume.gain.exponentialRampToValueAtTime(0.02, start + noteSeconds);
    horn.connect(volume).connect(audio.destination);
    horn.start(start);
    horn.stop(start + noteSeconds);
  }
}

function flash(kind: AlertKind): void {
  const frame = document.createElement("div");
  frame.className = `flash ${kind}`;
  document.body.append(frame);
  setTimeout(() => frame.remove(), flashMs);
}

/** Calls for attention in every way this phone has. What it is about must also be on the screen, in words. */
export function raiseAlert(kind: AlertKind): void {
  flash(kind);
  play(signals[kind].notes);
  navigator.vibrate?.(signals[kind].buzz);
}
