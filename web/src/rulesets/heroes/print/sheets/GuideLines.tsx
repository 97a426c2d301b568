// What every marshal's guide says of the day.
import posterWords from "#messages/print/poster";
import { OrBlank } from "../../../../shell/desk/paper/forms";
import type { Kit } from "../kit";

type Props = Pick<Kit["desk"], "details">;

export function WifiLine({ details }: Props) {
  return (
    <p>
      {posterWords.network}: <OrBlank text={details.wifi_name} /> · {posterWords.password}:{" "}
      <OrBlank text={details.wifi_password || (details.wifi_name && posterWords.open)} />
    </p>
  );
}

export function MeetingLine({ details }: Props) {
  return (
    <p>
      {posterWords.meeting}: <OrBlank text={details.meeting_point} /> · {posterWords.referee}:{" "}
      <OrBlank text={details.phone} />
    </p>
  );
}
