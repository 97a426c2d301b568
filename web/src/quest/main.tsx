import { startSecureExtras } from "../phone/shell/secure";
import { unlockSoundOnTap } from "../shared/alerts";
import { mount } from "../shared/mount";
import { App } from "./App";

unlockSoundOnTap();
startSecureExtras();
mount(App);
