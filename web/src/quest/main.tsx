import { unlockSoundOnTap } from "../phone/shell/alerts";
import { startSecureExtras } from "../phone/shell/secure";
import { mount } from "../shared/mount";
import { App } from "./App";

unlockSoundOnTap();
startSecureExtras();
mount(App);
