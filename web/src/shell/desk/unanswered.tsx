// What becomes of an order that the server did not answer.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import t from "#messages/desk/unanswered";
import { useRedraw } from "../../lib/link/hooks";
import type { Refusal } from "../../lib/link/outbox";
import { Button } from "../../lib/ui/Button";
import { explain } from "../refusals";
import { api } from "./api";

/** Also the least time for which a complaint of silence is on show. */
const probeMs = 3000;

/** It belongs to the page, since the control that sent the order may be gone by now. */
let doubted: Refusal | undefined;
let redrawNotice = () => {};

function doubt(refusal: Refusal | undefined): void {
  doubted = refusal;
  redrawNotice();
}

const isSilence = ({ code }: Refusal) => code === "unanswered" || code === "unreachable";

/** For a slow void whose dialog was closed before the server had its say. */
export function reportLateRefusal(refusal: Refusal): void {
  if (!isSilence(refusal)) doubt(refusal);
}

/** A control's last refusal. One that only says that the server is away gives way to `DoubtNotice` when it is back. */
export function useRefusal() {
  const [refusal, show] = useState<Refusal>();
  const latest = useRef<Refusal>();

  async function probe(silence: Refusal) {
    const back = await api("GET /api/server").catch(() => null);
    if (latest.current !== silence) return;
    if (!back) return void setTimeout(probe, probeMs, silence);
    show(undefined);
    doubt(silence);
  }

  function setRefusal(next: Refusal | undefined) {
    // Trying again settles it.
    if (doubted === latest.current) doubt(undefined);
    latest.current = next;
    show(next);
    if (next && isSilence(next)) setTimeout(probe, probeMs, next);
  }
  return [refusal, setRefusal] as const;
}

export function DoubtNotice() {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    redrawNotice = redraw;
  }, [redraw]);
  if (!doubted) return null;
  return (
    <p class="notice" role="status">
      <span class="grow">{isSilence(doubted) ? t.doubt : t.voidRefused({ why: explain(doubted) })}</span>
      <Button onClick={() => doubt(undefined)}>{t.dismiss}</Button>
    </p>
  );
}
