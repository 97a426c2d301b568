// What the first laptop's desks say about its spare.

import check from "icon:check-mark";
import laptop from "icon:laptop";
import { useEffect } from "preact/hooks";
import t from "#messages/desk-spare/first";
import { raiseAlert } from "../../../lib/alerts";
import { durationText } from "../../../lib/time";
import { Icon } from "../../../lib/ui/Icon";
import { useServer } from "../server";
import { LinkButton } from "../ui/Panel";
import { PartLaptops } from "./PartLaptops";
import "./spare.css";

export const ageText = (ms: number) => durationText(Math.round(ms / 1000));

/** The address of a spare that has not been heard since this server started, and so may have taken over. */
export function useUnheardSpare(): string | undefined {
  const { spare } = useServer();
  return spare && !spare.following && spare.age_ms === null ? spare.url : undefined;
}

export function SpareDeskLink({ url }: { url: string }) {
  return (
    <LinkButton href={`${url}/referee`} icon={laptop}>
      {t.openDesk}
    </LinkButton>
  );
}

export function CopyAge() {
  const { spare, lost } = useServer();
  if (!spare?.following || lost) return null;
  return (
    <p class="copy-age">
      {spare.age_ms === null ? <span class="spinner" /> : <Icon of={check} />}
      {spare.age_ms === null ? t.copying : t.age({ age: ageText(spare.age_ms) })}
    </p>
  );
}

export function ForgetSpare() {
  return <PartLaptops title={t.forget} action={t.goOnWithout} effect={t.forgetEffect} />;
}

export function SpareAlarms() {
  const { spare, lost } = useServer();
  const stopped = spare?.following === false && !lost;
  useEffect(() => {
    if (stopped) raiseAlert("question", { mutable: false });
  }, [stopped]);
  if (!spare || !(lost || stopped)) return null;

  const { url, age_ms: age } = spare;
  const warning = age === null ? t.unheard({ url }) : t.stopped({ url, age: ageText(age) });
  return (
    <div class="spare-alarm">
      <p class={lost ? "notice" : "alarm"} role="alert">
        <Icon of={laptop} />
        <span>{lost ? t.lost({ url }) : warning}</span>
      </p>
      <div class="buttons">
        <SpareDeskLink url={url} />
        {!lost && <ForgetSpare />}
      </div>
    </div>
  );
}
