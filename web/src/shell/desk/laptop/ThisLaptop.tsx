import laptop from "icon:laptop";
import power from "icon:power-button";
import stethoscope from "icon:stethoscope";
import { useState } from "preact/hooks";
import t from "#messages/desk/thisLaptop";
import { Button } from "../../../lib/ui/Button";
import { useServer } from "../server";
import { Panel } from "../ui/Panel";
import { DataFolder } from "./DataFolder";
import { Doctor } from "./Doctor";
import { StopServer } from "./StopServer";
import "./laptop.css";

/** What would otherwise take a terminal. A spare answers all that it asks. */
export function ThisLaptop() {
  const [dialog, setDialog] = useState<"doctor" | "stop">();
  const close = () => setDialog(undefined);
  if (useServer().role !== "referee") return null;
  return (
    <Panel title={t.title} icon={laptop}>
      <DataFolder />
      <div class="buttons laptop-tools">
        <Button icon={stethoscope} onClick={() => setDialog("doctor")}>
          {t.check}
        </Button>
        <Button icon={power} class="perilous" onClick={() => setDialog("stop")}>
          {t.stop}
        </Button>
      </div>
      {dialog === "doctor" && <Doctor onClose={close} />}
      {dialog === "stop" && <StopServer onClose={close} />}
    </Panel>
  );
}
