import "./styles/shop.css";
import "../../../shell/desk/paper/paper.css";
import "../../../shell/desk/paper/forms.css";
import "./styles/codes.css";
import "./styles/tables.css";
import "./styles/camp.css";

export { App as print } from "./App";
