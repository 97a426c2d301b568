import { mount } from "../shared/mount";
import { App } from "./App";
import "uplot/dist/uPlot.min.css";
import "./styles/frame.css";
import "./styles/timeline.css";
import "./styles/story.css";
import "./styles/summary.css";
import "./styles/stage.css";

// A saved page carries its results and story as plain text, for a reader without JavaScript.
document.getElementById("still")?.remove();
mount(App);
