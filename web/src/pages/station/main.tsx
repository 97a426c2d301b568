import { unlockSoundOnTap } from "../../lib/alerts";
import { mount } from "../../lib/mount";
import { startSecureExtras } from "../../shell/phone/secure";
import { App } from "./App";

unlockSoundOnTap();
startSecureExtras();
mount(App);
