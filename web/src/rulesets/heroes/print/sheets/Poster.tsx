import forest from "icon:forest";
import siren from "icon:siren";
import phone from "icon:smartphone";
import router from "icon:wifi-router";
import campWords from "#messages/camp/poster";
import t from "#messages/print/poster";
import type { Desk } from "../../../../generated/protocol";
import { Icon } from "../../../../lib/ui/Icon";
import { QrCode } from "../../../../lib/ui/QrCode";
import { OrBlank } from "../../../../shell/desk/paper/forms";
import { Paper } from "../../../../shell/desk/paper/Paper";
import { sideIcons } from "../../icons";
import type { Kit, KitPart } from "../kit";
import { ScanCode } from "../ScanCode";
import { HowToPlay } from "./HowToPlay";

/** The text that a phone's camera takes for a network to join. */
function wifiText({ wifi_name, wifi_password }: Desk["details"]): string {
  const escaped = (text: string) => text.replace(/[\\;,:"]/g, "\\$&");
  return wifi_password
    ? `WIFI:T:WPA;S:${escaped(wifi_name)};P:${escaped(wifi_password)};;`
    : `WIFI:T:nopass;S:${escaped(wifi_name)};;`;
}

function HowToJoin({ kit }: { kit: Kit }) {
  const { details, join_code } = kit.desk;
  return (
    <>
      <div class="poster-steps">
        <div>
          <h3>
            <span class="numeral">1</span> {t.wifi}
          </h3>
          {details.wifi_name ? <QrCode text={wifiText(details)} label={t.wifi} /> : <Icon of={router} />}
          <p>
            {t.network}: <OrBlank text={details.wifi_name} />
          </p>
          <p>
            {t.password}: <OrBlank text={details.wifi_password || (details.wifi_name && t.open)} />
          </p>
        </div>
        <div>
          <h3>
            <span class="numeral">2</span> {t.join}
          </h3>
          <ScanCode link={`${kit.url}/#j=${join_code}`} code={join_code} />
          <p class="fine">{t.orType}</p>
          <b class="given">{kit.url}</b>
        </div>
      </div>
      <div class="poster-box">
        <Icon of={phone} />
        <div>
          <h3>{t.stuck}</h3>
          <p>{t.why}</p>
          <ol>
            {Object.values(t.cures).map((cure) => (
              <li key={cure}>{cure}</li>
            ))}
          </ol>
        </div>
      </div>
      {kit.view.rules.field_fights && (
        <div class="poster-box">
          <Icon of={forest} />
          <div>
            <h3>{t.outOfReach}</h3>
            <ul>
              {Object.values(t.playOn).map((advice) => (
                <li key={advice}>{advice}</li>
              ))}
            </ul>
          </div>
        </div>
      )}
    </>
  );
}

function Poster({ kit }: { kit: Kit }) {
  const { details } = kit.desk;
  const { name } = kit.view.game;
  const { field_fights: hasHoles, no_phones } = kit.view.rules;
  return (
    <Paper kit={kit} title={t.title} class={`poster framed ${hasHoles ? "full" : ""}`}>
      <div class="poster-head">
        <Icon of={sideIcons.good} />
        <div>
          <p>{t.call}</p>
          <h2 class={name.length > 24 ? "long" : ""}>{name}</h2>
        </div>
        <Icon of={sideIcons.evil} />
      </div>
      {no_phones ? <HowToPlay /> : <HowToJoin kit={kit} />}
      <div class={`poster-box ${(details.meeting_point + details.phone).length > 120 ? "long" : ""}`}>
        <Icon of={siren} />
        <div>
          {no_phones && <h3>{campWords.whistle}</h3>}
          <p>
            {t.meeting}: <OrBlank text={details.meeting_point} />
          </p>
          <p>
            {t.referee}: <OrBlank text={details.phone} />
          </p>
        </div>
      </div>
    </Paper>
  );
}

export const poster: KitPart = {
  id: "poster",
  title: () => t.title,
  note: () => t.note,
  Sheets: Poster,
};
