import { unlockSoundOnTap } from "../shared/alerts";
import { mount } from "../shared/mount";
import { App } from "./App";
import { startSecureExtras } from "./shell/secure";

unlockSoundOnTap();
startSecureExtras();
mount(App);
