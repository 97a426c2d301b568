import { unlockSoundOnTap } from "../../lib/alerts";
import { mount } from "../../lib/mount";
import { receiveMove } from "../../shell/phone/moving";
import { adoptOlderActs } from "../../shell/phone/outbox/older";
import { readRoute } from "../../shell/phone/route";
import { startSecureExtras } from "../../shell/phone/secure";
import { App } from "./App";

receiveMove();
adoptOlderActs(readRoute().actingFor?.as);
unlockSoundOnTap();
startSecureExtras();
mount(App);
