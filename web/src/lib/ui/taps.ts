// A tap does what was under the finger, once: on every page, and for every control.

const controls = "button, a[href], summary, label, [role=button], .sheet-backdrop, input";
/** A double click there selects a word, or steps a number. */
const typed = "textarea, select, input:not([type=checkbox], [type=radio], [type=file])";
const bounceMs = 450;
const fingerPx = 30;

function controlOf({ target }: Event): Element | null {
  if (!(target instanceof Element) || target.closest(typed)) return null;
  const control = target.closest(controls);
  // A backdrop is a control only where it is bare.
  return control?.matches(".sheet-backdrop") && control !== target ? null : control;
}

/**
 * Covers the spot just tapped, so that a bounce of the finger presses neither the same control nor what has
 * come to lie there. Being a real element, it is seen and waited for by whatever drives a browser.
 */
function shield({ clientX, clientY }: MouseEvent): void {
  const cover = document.createElement("div");
  cover.className = "tap-shield";
  cover.style.clipPath = `circle(${fingerPx}px at ${clientX}px ${clientY}px)`;
  // The focus stays where the first tap put it.
  cover.onmousedown = (event) => event.preventDefault();
  document.body.append(cover);
  // Unlike a timer, this counts from the next frame, however long a slow phone takes to draw it.
  const wait = new Animation(new KeyframeEffect(null, null, bounceMs));
  wait.onfinish = wait.oncancel = () => cover.remove();
  wait.play();
}

/** For a page on which a tap elsewhere proves that the next one on a covered spot is meant. */
export function lowerShields(): void {
  for (const cover of document.querySelectorAll(".tap-shield")) cover.remove();
}

/** A control that is meant to be tapped again and again, such as a stepper, says so with `data-repeats`. */
export function guardTaps(): void {
  let press: { control: Element | null; x: number; y: number } | null = null;

  function onPress(event: PointerEvent) {
    const { target, clientX: x, clientY: y } = event;
    // The shield may go while the finger is still on it.
    const shielded = target instanceof Element && target.matches(".tap-shield");
    press = { control: shielded ? target : controlOf(event), x, y };
  }

  /** A touch clicks whatever is there when the finger lifts, which may not be what it came down on. */
  function slippedOnto(control: Element): boolean {
    if (!press?.control || press.control === control) return false;
    return !press.control.contains(document.elementFromPoint(press.x, press.y));
  }

  function onClick(event: MouseEvent) {
    const control = controlOf(event);
    const byPointer = press !== null && event.detail > 0;
    if (control && byPointer) {
      if (slippedOnto(control)) {
        event.preventDefault();
        event.stopPropagation();
      }
      if (!control.closest("[data-repeats]")) shield(event);
    }
    press = null;
  }

  document.addEventListener("pointerdown", onPress, true);
  document.addEventListener("click", onClick, true);
}
