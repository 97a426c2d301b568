import battery from "icon:battery-25";
import hazard from "icon:hazard-sign";
import siren from "icon:siren";
import router from "icon:wifi-router";
import type { ComponentChildren } from "preact";
import common from "#messages/common/controls";
import t from "#messages/desk/alarms";
import { list } from "../../../lib/messages/wording";
import { momentText } from "../../../lib/time";
import { Icon } from "../../../lib/ui/Icon";
import { BackupAlarm } from "../backups/Backups";
import { DataLossNotice } from "../backups/DataLossNotice";
import { VoidNotice } from "../journal/VoidProgress";
import { PaperButton } from "../paper/PaperHost";
import { useServer } from "../server";
import { CopyAge, SpareAlarms } from "../spare/SpareAlarms";
import { PhonesArriving } from "../spare/TakenOver";
import { DoubtNotice } from "../unanswered";
import { useLiveGame } from "./context";
import { useStopIsLate } from "./stop";

const lowBatteryPercent = 20;

function Alarm({ icon, children }: { icon: string; children: ComponentChildren }) {
  return (
    <p class="alarm" role="alert">
      <Icon of={icon} />
      <span>{children}</span>
    </p>
  );
}

export function BatteryAlarm() {
  const power = useServer().battery;
  const low = power && !power.charging && power.percent <= lowBatteryPercent;
  return low ? <Alarm icon={battery}>{t.battery({ percent: power.percent })}</Alarm> : null;
}

function MachineAlarms({ healthy }: { healthy: boolean }) {
  return (
    <>
      <DoubtNotice />
      {!healthy && <Alarm icon={hazard}>{t.disk}</Alarm>}
      <BackupAlarm />
      <BatteryAlarm />
    </>
  );
}

export function ServerAlarms({ healthy }: { healthy: boolean }) {
  return (
    <>
      <MachineAlarms healthy={healthy} />
      <SpareAlarms />
      <DataLossNotice />
    </>
  );
}

/** What to do about a lost server, and after it. It is too long to float over a roll call, as the alarms do. */
export function WaysOn() {
  const { cutOff } = useLiveGame();
  return (
    <>
      <VoidNotice />
      <SpareAlarms />
      {cutOff && <PaperButton />}
      <DataLossNotice />
      <PhonesArriving />
      <CopyAge />
    </>
  );
}

export function Alarms() {
  const { desk, cutOff, unsaved, clock, link, nameOf } = useLiveGame();
  const stopIsLate = useStopIsLate(link);
  const { url, setback } = useServer();
  // After a take-over, the advice on getting the phones across says what to do about the printed codes.
  const printed = !setback?.taken_over && desk.details.printed_url;
  const blind = (desk.view_faults ?? []).map((who) =>
    who === "referee" || who === "everyone" ? t[who] : nameOf(who),
  );
  return (
    <>
      {stopIsLate && <Alarm icon={siren}>{t.stopWaits}</Alarm>}
      {unsaved && (
        <p class="notice" role="status">
          {common.deliveredUnsaved}
        </p>
      )}
      {cutOff && <Alarm icon={router}>{t.cutOff({ time: momentText(clock.now()) })}</Alarm>}
      {blind.length > 0 && <Alarm icon={hazard}>{t.blind({ who: list(blind) })}</Alarm>}
      <MachineAlarms healthy={desk.healthy} />
      {printed && printed !== url && <Alarm icon={hazard}>{t.moved({ printed, now: url })}</Alarm>}
    </>
  );
}
