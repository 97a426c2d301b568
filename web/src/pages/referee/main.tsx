import { mount } from "../../lib/mount";
import { PaperHost } from "../../shell/desk/paper/PaperHost";
import { App } from "./App";
import "../../shell/desk/styles/frame.css";
import "../../shell/desk/styles/parts.css";
import "../../shell/desk/styles/fields.css";
import "../../shell/desk/styles/lists.css";
import "../../shell/desk/styles/correction.css";
import "../../shell/desk/styles/setup.css";
import "../../shell/desk/styles/roll-call.css";
import "../../shell/desk/styles/emergency-calls.css";

mount(() => (
  <PaperHost>
    <App />
  </PaperHost>
));
