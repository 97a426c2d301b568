import { mount } from "../shared/mount";
import { App } from "./App";
import { unlockSoundOnTap } from "./shell/alerts";
import { startSecureExtras } from "./shell/secure";

unlockSoundOnTap();
startSecureExtras();
mount(App);
