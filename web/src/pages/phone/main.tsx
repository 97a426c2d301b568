import { unlockSoundOnTap } from "../../lib/alerts";
import { mount } from "../../lib/mount";
import { receiveMove } from "../../shell/phone/moving";
import { adoptOlderActs } from "../../shell/phone/outbox/older";
import { readRoute } from "../../shell/phone/route";
import { startSecureExtras } from "../../shell/phone/secure";
import { scansForStation } from "../../shell/station/whose-scan";
import { App } from "./App";

const { scan, actingFor } = readRoute();
if (scan && scansForStation()) location.replace(`/station#s=${scan}`);
else {
  receiveMove();
  adoptOlderActs(actingFor?.as);
  unlockSoundOnTap();
  startSecureExtras();
  mount(App);
}
