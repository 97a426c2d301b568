import t from "#messages/care/firstNames";
import { DetailSwitch } from "../game/DetailSwitch";

export function FirstNames() {
  return <DetailSwitch detail="first_names" label={t.label} hint={t.hint} />;
}
