import "../phone/styles/index.css";
import "./station.css";
import boots from "icon:walking-boot";
import sideNames from "#messages/heroes/sides";
import results from "#messages/heroes-replay/results";
import t from "#messages/station/post";
import type { HostCommand } from "../../../generated/protocol";
import { Icon } from "../../../lib/ui/Icon";
import { Waiting as Connecting } from "../../../shell/phone/Welcome";
import { Frame } from "../../../shell/station/Frame";
import { useStationLink } from "../../../shell/station/link";
import type { StationProps } from "../../../shell/station/view";
import { Emblem } from "../Emblem";
import { cityIcon, guardianIcon, icons } from "../icons";
import { propName } from "../names";
import type { Act } from "../phone/play";
import { StationCrier } from "../proclamations/Crier";
import { useRunningOut } from "../proclamations/effects";
import { scoreText } from "../score";
import { adoptTheme } from "../theme";
import { useActs } from "./acts";
import { LastAct } from "./LastAct";
import { Queue } from "./Queue";
import { postOf, type StationLink, type StationView } from "./view";
import { WaitsRow } from "./WaitsRow";

function Result({ view }: { view: StationView }) {
  const winner = view.winner === "draw" ? null : view.winner;
  return (
    <section class="phase-heading station-result" data-side={winner ?? "none"}>
      <Emblem side={winner} />
      <h2>{winner ? results.wins({ side: sideNames[winner] }) : results.draw}</h2>
      <p>{scoreText(view)}</p>
      <p>{t.over}</p>
    </section>
  );
}

function Post({ login, link, view }: Pick<StationProps, "login"> & { link: StationLink; view: StationView }) {
  const acts = useActs(link, view);
  useRunningOut(view, link.clock);
  const { city, mine, guardian } = postOf(view);
  const side = (city && view.cities[city].owner) ?? "none";
  const place = city || mine ? propName(view.marshal.post ?? "") : (guardian?.name ?? t.roaming);
  const icon = city ? cityIcon(city, side) : mine ? icons.mine : guardian ? guardianIcon : boots;
  return (
    <Frame link={link} view={view} place={place} emblem={<Icon of={icon} />} side={side}>
      <LastAct acts={acts} view={view} />
      <StationCrier view={view} clock={link.clock} />
      <WaitsRow acts={acts} view={view} />
      {view.phase === "ended" ? <Result view={view} /> : <Queue login={login} acts={acts} view={view} />}
    </Frame>
  );
}

/** A marshal's screen for a game of Heroes. */
export function Station(props: StationProps) {
  const link = useStationLink<StationView, Act | HostCommand>(props);
  adoptTheme(link.view);
  return link.view ? <Post login={props.login} link={link} view={link.view} /> : <Connecting />;
}
