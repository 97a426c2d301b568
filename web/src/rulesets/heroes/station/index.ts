export { Station as station } from "./Station";
