import { Conditions } from "./Conditions";
import { Cities, Undefended } from "./city/Cities";
import { Enemies } from "./Enemies";
import { Field } from "./Field";
import { Guardians } from "./Guardians";
import { Hint } from "./Hint";
import { Holdings } from "./Holdings";
import { MapButton } from "./MapButton";
import { usePlay } from "./play";
import { OwedSkills } from "./SkillPicker";

/** What matters now comes first; under it, each thing that a hero does in the field, a tap or two away. */
export function Home() {
  const { me } = usePlay();
  return (
    <>
      <Conditions />
      <Undefended />
      <OwedSkills />
      <Hint />
      <Holdings hero={me} />
      <Cities />
      {!me.out_of_play && <Field />}
      {!me.out_of_play && <Enemies />}
      {!me.out_of_play && <Guardians />}
      <MapButton />
    </>
  );
}
