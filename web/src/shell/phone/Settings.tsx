import { useState } from "preact/hooks";
import common from "#messages/common/controls";
import t from "#messages/phone/settings";
import type { GameInfo } from "../../generated/protocol";
import { post } from "../../lib/http";
import { Button } from "../../lib/ui/Button";
import { Confirm, Sheet } from "../../lib/ui/Sheet";
import { LanguageSwitch, ThemeSwitch } from "../../lib/ui/Switches";
import { FairDice } from "./FairDice";
import { Problem, spacedCode, useAttempt } from "./form";
import { leaveSeat } from "./identity";
import type { Seat } from "./links";
import { LastGame } from "./OtherGames";
import { useRecoveryCode } from "./recovery";
import { applyStayAwake, canStayAwake } from "./secure";
import { store, useStored } from "./stored";

export function PrivateCode({ code }: { code: string }) {
  return (
    <section class="card stack">
      <h2>{t.code}</h2>
      <p class="code">{spacedCode(useRecoveryCode(code))}</p>
      <p>{t.codeHelp}</p>
    </section>
  );
}

function LeaveHelp({ code }: { code: string }) {
  return <p>{t.leaveHelp({ code: spacedCode(useRecoveryCode(code)) })}</p>;
}

export function Preference({ name, label, onChange }: { name: string; label: string; onChange?(): void }) {
  const on = useStored(name, false);
  function toggle() {
    store(name, !on);
    onChange?.();
  }
  return (
    <label class="tick">
      <input type="checkbox" checked={on} onChange={toggle} /> {label}
    </label>
  );
}

interface Props {
  game: GameInfo;
  /** Absent when the referee is the one looking. */
  seat?: Seat;
  onClose(): void;
}

export function Settings({ game, seat, onClose }: Props) {
  const [leaving, setLeaving] = useState(false);
  const { busy, problem, attempt } = useAttempt();

  if (leaving && seat) {
    const leave = () => attempt(() => post("/api/leave").then(leaveSeat).then(seat.refresh));
    return (
      <Confirm title={t.leave} action={t.leave} pending={busy} onConfirm={leave} onClose={onClose}>
        <LeaveHelp code={seat.recoveryCode} />
        <Problem problem={problem} />
      </Confirm>
    );
  }
  return (
    <Sheet title={t.title} onClose={onClose}>
      <div class="pair">
        <LanguageSwitch />
        <ThemeSwitch />
      </div>
      <Preference name="muted" label={t.muted} />
      {canStayAwake && <Preference name="awake" label={t.awake} onChange={applyStayAwake} />}
      {seat && <PrivateCode code={seat.recoveryCode} />}
      {seat && <Button onClick={() => setLeaving(true)}>{t.leave}</Button>}
      <LastGame game={game} />
      <FairDice game={game} />
      <small class="muted">{common.credits}</small>
    </Sheet>
  );
}
