import t from "#messages/replay/pictures";
import { fileName } from "../../lib/download";
import "./pictures.css";
import save from "icon:save";
import { useLayoutEffect, useState } from "preact/hooks";
import type { HeroCard, ReplaySummary } from "../../generated/protocol";
import { language } from "../../lib/messages/messages";
import { Icon } from "../../lib/ui/Icon";
import { heroName } from "../badges";
import { factsOf, type SummaryLabels } from "./labels";
import { height, width } from "./painter";
import { paintCard, paintSummary } from "./posters";

interface PictureProps {
  paint(): Promise<Blob>;
  /** It is painted again when any of these changes. */
  of: unknown[];
  description: string;
  name: string;
  action: string;
}

/** An image, not a canvas: a long press on one is how a phone saves it to its photos. */
function Picture({ paint, of, description, name, action }: PictureProps) {
  const [url, setUrl] = useState<string>();
  useLayoutEffect(() => {
    // The picture before may bear names that have just been replaced.
    let wanted = true;
    setUrl(undefined);
    const painting = paint().then(URL.createObjectURL);
    painting.then((painted) => wanted && setUrl(painted));
    return () => {
      wanted = false;
      painting.then(URL.revokeObjectURL);
    };
  }, [...of, language()]);
  return (
    <figure class="result-picture">
      {url ? (
        <img src={url} alt={description} width={width} height={height} />
      ) : (
        <div class="unpainted">
          <span class="spinner" />
        </div>
      )}
      {url && (
        <a class="button" href={url} download={fileName(name, "png")}>
          <Icon of={save} /> {action}
        </a>
      )}
    </figure>
  );
}

interface Props {
  summary: ReplaySummary;
  labels: SummaryLabels;
}

export function SummaryPicture({ summary, labels }: Props) {
  return (
    <Picture
      paint={() => paintSummary(summary, labels)}
      of={[summary]}
      description={`${labels.title} ${labels.how} ${factsOf(summary)}`}
      name={summary.name}
      action={t.summary}
    />
  );
}

export function CardPicture({ summary, labels, card }: Props & { card: HeroCard }) {
  const name = heroName(summary.players, card.hero);
  const figures = labels.figures.map((figure) => `${labels.figure(figure).label}: ${card.figures[figure]}`);
  return (
    <Picture
      paint={() => paintCard(summary, labels, card)}
      of={[summary, card]}
      description={[name, ...figures].join(". ")}
      name={`${summary.name} ${name}`}
      action={t.card}
    />
  );
}
