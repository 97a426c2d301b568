import { mount } from "../shared/mount";
import { App } from "./App";
import "../referee/styles/frame.css";
import "../referee/styles/parts.css";
import "../referee/styles/fields.css";
import "./styles/shop.css";
import "./styles/paper.css";
import "./styles/codes.css";
import "./styles/tables.css";

mount(App);
