import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import common from "#messages/common/controls";
import { Button, type ButtonProps } from "./Button";

export const crossIcon =
  "M120 72l136 136L392 72l48 48-136 136 136 136-48 48-136-136-136 136-48-48 136-136L72 120z";

function keepFocusInside(dialog: HTMLElement, event: KeyboardEvent): void {
  const stops = dialog.querySelectorAll<HTMLElement>(
    ":is(button, input, select, textarea):enabled, a[href], summary, .sheet-body",
  );
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const edges = event.shiftKey ? [first, dialog] : [last];
  if (!edges.some((edge) => edge === document.activeElement)) return;
  event.preventDefault();
  (event.shiftKey ? last : first)?.focus();
}

/** The attributes of a modal dialog, which takes the focus and gives it back. Safari 15.0 has no <dialog>. */
export function useDialog(onClose?: () => void) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    (ref.current?.querySelector<HTMLElement>("[autofocus]") ?? ref.current)?.focus();
    return () => {
      if (opener instanceof HTMLButtonElement) opener.focus({ preventScroll: true });
    };
  }, []);
  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === "Escape") onClose?.();
    if (event.key === "Tab" && ref.current) keepFocusInside(ref.current, event);
  }
  return { ref, onKeyDown, "aria-modal": true, tabIndex: -1 };
}

interface SheetProps {
  title: string;
  onClose(): void;
  children?: ComponentChildren;
}

/** A dialog that rises under the thumb on a phone, and sits in the middle of a laptop's screen. */
export function Sheet({ title, onClose, children }: SheetProps) {
  const dialog = useDialog(onClose);
  const armed = useArmed();
  return (
    // biome-ignore lint/a11y: a tap outside is only a shortcut for the close button and the Escape key
    <div
      class="sheet-backdrop"
      onClick={(event) => armed && event.target === event.currentTarget && onClose()}
    >
      <div class="sheet" role="dialog" aria-label={title} {...dialog}>
        <div class="sheet-title">
          <h2>{title}</h2>
          <Button kind="quiet" icon={crossIcon} aria-label={common.close} onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
        <div class="sheet-body" tabIndex={0}>
          {children}
        </div>
      </div>
    </div>
  );
}

const armingMs = 350;

/**
 * False for a moment after a control appears, and after each new `turn`, so that a bounce of the finger
 * cannot press it.
 */
export function useArmed(turn: number | string = 0): boolean {
  const [armedTurn, setArmedTurn] = useState<typeof turn>();
  useEffect(() => {
    const timer = setTimeout(() => setArmedTurn(turn), armingMs);
    return () => clearTimeout(timer);
  }, [turn]);
  return armedTurn === turn;
}

interface ConfirmProps extends SheetProps, Pick<ButtonProps, "kind" | "icon" | "pending" | "disabled"> {
  /** The words on the button: the act itself, never "OK". */
  action: string;
  onConfirm(): void;
}

export function Confirm({ title, onClose, children, action, onConfirm, disabled, ...button }: ConfirmProps) {
  const armed = useArmed();
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      <Button kind="danger" wide {...button} disabled={disabled || !armed} onClick={onConfirm}>
        {action}
      </Button>
      {/* What has been sent cannot be cancelled. */}
      <Button wide disabled={button.pending} onClick={onClose}>
        {common.cancel}
      </Button>
    </Sheet>
  );
}
