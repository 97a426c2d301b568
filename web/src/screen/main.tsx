import { mount } from "../shared/mount";
import { Screen } from "./Screen";

mount(Screen);
