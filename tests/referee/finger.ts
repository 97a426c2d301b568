// What runs inside the page for a `Tour`: it finds the controls, and feels which ones are pressed.

export type Finger = ReturnType<typeof makeFinger>;

declare global {
  interface Window {
    finger: Finger;
  }
}

export function makeFinger(names: string) {
  const selector =
    "button, a[href], summary, [role=button], [type=checkbox], [type=radio], label:has([type=file])";
  const dialog = () => document.querySelector("[role=dialog]");
  const shown = <Each extends Element>(wanted: string) =>
    [...(dialog() ?? document).querySelectorAll<Each>(wanted)].filter((each) => each.checkVisibility());
  const frame = () => new Promise(requestAnimationFrame);

  const wordsOf = (control?: Element | null) =>
    control?.getAttribute("aria-label") ?? (control?.closest("label") ?? control)?.textContent ?? "";

  const bare = (words: string) =>
    words
      .replace(new RegExp(`\\d[\\d:]*|${names}`, "gu"), "#")
      .trim()
      .slice(0, 32);

  /** A control's words without names or numbers, so that the rows of a list count as one kind. */
  function kindOf(control: Element): string {
    if (wordsOf(control.nextElementSibling) === "Cancel") return `Confirm: ${bare(wordsOf(dialog()))}`;
    const group =
      control.matches("[aria-pressed], [role=dialog] [type=checkbox]") &&
      control.closest("fieldset, details");
    const label = group && (group.ariaLabel ?? group.querySelector("legend, summary")?.textContent);
    const words = bare(label ? `One of: ${label}` : wordsOf(control));
    if (/^##|^#.* heard/.test(words)) return "A player";
    if (/^#(Heroes|The cooperative)/.test(words)) return "A game";
    if (!dialog()) return words;
    // One dialog may fold away what another has a button for.
    return control.matches("summary") ? `> Unfold ${words}` : `> ${words}`;
  }

  let pressed: string[] = [];
  function feel(event: Event) {
    const control = (event.target as Element).closest(selector);
    if (!control || !event.isTrusted) return;
    pressed.push(kindOf(control));
    // Other pages, downloads and file pickers stay shut: the press is all that counts.
    if (control.matches("a, label")) event.preventDefault();
  }
  document.addEventListener("click", feel, true);

  // The page times its guard with animations. They wait for `pass`, so that a slow machine cannot stretch the gap.
  const held = new Set<Animation>();
  Animation.prototype.play = function () {
    this.pause();
    held.add(this);
  };

  // Each command's verb, and each other request that changes something. A command sent again keeps its id.
  let sent: string[] = [];
  const ids = new Set<string>();
  function noteCommand(text: unknown) {
    const { id, do: verb } = JSON.parse(String(text));
    if (verb && !ids.has(id)) sent.push(verb);
    ids.add(id);
  }

  const realSend = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    noteCommand(text);
    realSend.call(this, text);
  };

  let requests = 0;
  const realFetch = window.fetch;
  window.fetch = async (target, options = {}) => {
    const route = String(target)
      .replace(/\?.*/, "")
      .replace(/^\/api\/(games\/[^/]+\/)?/, "")
      .split("/")[0];
    const { method = "GET", body } = options;
    if (route === "commands") noteCommand(body);
    else if (method !== "GET" && route !== "preview" && route !== "roster") sent.push(`${method} ${route}`);
    requests++;
    try {
      const response = await realFetch(target, options);
      await response.clone().arrayBuffer();
      return response;
    } finally {
      requests--;
    }
  };

  async function type(box: HTMLInputElement | HTMLSelectElement, value: string) {
    box.value = value;
    for (const name of ["input", "change"]) box.dispatchEvent(new Event(name, { bubbles: true }));
  }

  return {
    dialog: () => dialog()?.getAttribute("aria-label") ?? null,
    controls: () => shown(selector).map(kindOf),
    find: (kind: string) =>
      shown<HTMLElement>(selector).find((each) => kindOf(each) === kind && !each.matches(":disabled")),

    /** Lets this much time pass for the page's animations. */
    pass(ms: number) {
      for (const animation of held) {
        animation.currentTime = Number(animation.currentTime) + ms;
        if (animation.currentTime < Number(animation.effect?.getComputedTiming().endTime)) continue;
        animation.finish();
        held.delete(animation);
      }
    },

    /** Waits until the page has its answers, and gives what was pressed and sent since the last time. */
    async settle() {
      for (let calm = 0; calm < 2; await frame()) {
        calm = requests > 0 || document.querySelector("button[aria-busy=true]") ? 0 : calm + 1;
      }
      const since = { pressed, sent };
      pressed = [];
      sent = [];
      return since;
    },

    /** Gives the form around a control whatever it needs before that can be pressed. */
    async fillFor(kind: string) {
      const control = shown(selector).find((each) => kindOf(each) === kind);
      const form = control?.closest("form, [role=dialog]");
      const needy = kind.startsWith("Confirm") || control?.matches("[type=submit]:disabled, :invalid *");
      if (!form || !needy) return;
      for (const group of form.querySelectorAll("fieldset:not(:has([aria-pressed=true]))")) {
        group.querySelector<HTMLElement>("[aria-pressed]")?.click();
        await Promise.resolve();
      }
      const number = form.querySelector<HTMLInputElement>("[type=number]");
      if (number) await type(number, `${Number(number.value) + 1}`);
      for (const box of form.querySelectorAll<HTMLInputElement | HTMLSelectElement>(
        "input, textarea, select",
      )) {
        if (box instanceof HTMLSelectElement) await type(box, box.options[box.length - 1]?.value ?? "");
        // A time with one more digit may lie in the future.
        else if (box.inputMode === "decimal") continue;
        else if (box.type.startsWith("text")) await type(box, box.value ? `${box.value}0` : "Guest");
      }
    },
  };
}
