import { unlockSoundOnTap } from "../../lib/alerts";
import { mount } from "../../lib/mount";
import { receiveMove } from "../../shell/phone/moving";
import { startSecureExtras } from "../../shell/phone/secure";
import { App } from "./App";

receiveMove();
unlockSoundOnTap();
startSecureExtras();
mount(App);
