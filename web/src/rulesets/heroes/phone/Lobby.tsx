import cityNames from "#messages/heroes/cities";
import sideNames from "#messages/heroes/sides";
import t from "#messages/heroes-phone/lobby";
import { Button } from "../../../lib/ui/Button";
import { LobbyFooter } from "../../../shell/phone/phases";
import { store, useStored } from "../../../shell/phone/stored";
import { Emblem } from "../Emblem";
import { cityIds } from "../names";
import { Home } from "./Home";
import { MapButton } from "./MapButton";
import { storageKey, usePlay } from "./play";
import { KnownSkills, OwedSkills } from "./SkillPicker";

export function Lobby() {
  const { view, me, seat, link, ownLink } = usePlay();
  // A phone that was in a pocket at the whistle may next wake out of reach.
  const mayHaveStarted = link.status === "cut" && me.side !== null;
  const startedKey = storageKey(view, "started");
  if (useStored(startedKey, false) && mayHaveStarted) return <Home />;

  const home = cityIds.find((city) => me.side && view.cities[city].owner === me.side);
  const present = Object.values(view.heroes).filter(({ status }) => status !== "removed");
  return (
    <>
      <section class="phase-heading">
        <Emblem key={me.side} side={me.side} />
        <h2>{me.side ? t.side({ side: sideNames[me.side] }) : t.joined}</h2>
        <p>{home ? t.home({ city: cityNames[home] }) : t.undealt({ heroes: present.length })}</p>
      </section>
      {mayHaveStarted && <Button onClick={() => store(startedKey, true)}>{t.started}</Button>}
      <OwedSkills />
      {me.side && me.picks > 0 && <p class="centred muted">{t.drawn}</p>}
      <KnownSkills known={me.skills} />
      <MapButton />
      <LobbyFooter game={view.game} link={ownLink} seat={seat} />
    </>
  );
}
