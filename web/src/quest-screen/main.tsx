import { Watch } from "../screen/Watch";
import { mount } from "../shared/mount";
import { Stage } from "./Stage";

mount(() => <Watch Stage={Stage} />);
