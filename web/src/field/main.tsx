import { mount } from "../shared/mount";
import "../referee/styles/frame.css";
import "../referee/styles/parts.css";
import "../referee/styles/fields.css";
import "./planner.css";
import { App } from "./App";

mount(App);
