import { mount } from "../shared/mount";
import { Screen } from "./Screen";
import "./screen.css";

mount(Screen);
