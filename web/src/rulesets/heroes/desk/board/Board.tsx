import "./board.css";
import { cityIds } from "../../names";
import { Guardians } from "../guardians/Guardians";
import { LiveMap } from "../map/LiveMap";
import { Events } from "../own/events/Events";
import { Battles } from "./Battles";
import { City } from "./City";
import { Field } from "./Field";
import { Timers } from "./Timers";

/** The state of the war at a glance. Whatever is shown can be tapped to correct it. */
export function Board() {
  return (
    <>
      <div class="cities">
        {cityIds.map((id) => (
          <City key={id} id={id} />
        ))}
      </div>
      <div class="columns">
        <div class="stack">
          <Battles />
          <Field />
          <Guardians />
        </div>
        <div class="stack">
          <Timers />
          <Events />
        </div>
      </div>
      <LiveMap />
    </>
  );
}
