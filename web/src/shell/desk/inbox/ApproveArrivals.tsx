import t from "#messages/desk/approveArrivals";
import { DetailSwitch } from "../game/DetailSwitch";

export function ApproveArrivals() {
  return <DetailSwitch detail="approve_arrivals" label={t.label} hint={t.hint} />;
}
