import backward from "icon:backward-time";
import hazard from "icon:hazard-sign";
import phaseNames from "#messages/desk/phases";
import t from "#messages/desk/restorePreview";
import type { RestorePreview, StoredGame } from "../../../generated/protocol";
import { language } from "../../../lib/messages/messages";
import { list, quoted } from "../../../lib/messages/wording";
import { Icon } from "../../../lib/ui/Icon";
import { Confirm } from "../../../lib/ui/Sheet";
import { LongList } from "../ui/LongList";
import { Problem, Tag } from "../ui/Panel";
import "./restore.css";

export function dateText(date: number): string {
  return new Date(date).toLocaleString(language(), { dateStyle: "medium", timeStyle: "medium" });
}

/** What the backup lacks of a game that is here now. */
function lossOf({ game, entries }: StoredGame, backup: readonly StoredGame[]): string {
  const twin = backup.find((each) => each.game === game);
  if (!twin) return t.notInBackup;
  return entries > twin.entries ? t.moreEntries({ count: entries - twin.entries }) : "";
}

function Games({ title, games, backup }: { title: string; games: StoredGame[]; backup?: StoredGame[] }) {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <LongList items={games} first={4} empty={t.noGames}>
        {(game) => {
          const loss = backup && lossOf(game, backup);
          return (
            <li key={game.game}>
              <span class="grow">
                <strong>{game.name}</strong>
                <small class="muted">{t.size({ players: game.players, entries: game.entries })}</small>
                <span class="tags">
                  <Tag>{game.ended ? phaseNames.ended : t.unfinished}</Tag>
                  {game.damage && <Tag tone="warning">{t.damaged}</Tag>}
                  {loss && <Tag tone="warning">{loss}</Tag>}
                </span>
              </span>
            </li>
          );
        }}
      </LongList>
    </section>
  );
}

interface Props {
  preview: RestorePreview;
  /** It takes the place of one that was confirmed too late. */
  renewed: boolean;
  pending: boolean;
  problem: string;
  onConfirm(): void;
  onClose(): void;
}

const namesOf = (games: StoredGame[]) => list(games.map(({ name }) => quoted(name)));

export function ConfirmRestore({ preview: { made, games, present }, renewed, problem, ...dialog }: Props) {
  const running = present.filter((game) => game.running);
  const damaged = games.filter((game) => game.damage);
  return (
    <Confirm title={t.title} action={t.restore} icon={backward} {...dialog}>
      <Problem text={renewed ? t.renewed : ""} />
      {running.length > 0 && (
        <p class="alarm" role="alert">
          <Icon of={hazard} />
          <span>{t.running({ names: namesOf(running) })}</span>
        </p>
      )}
      <Problem text={damaged.length > 0 ? t.doNotOpen({ names: namesOf(damaged) }) : ""} />
      <div class="restore-sides">
        <Games title={made === null ? t.undated : t.backupOf({ when: dateText(made) })} games={games} />
        <Games title={t.present} games={present} backup={games} />
      </div>
      <p class="muted">{t.effect}</p>
      <Problem text={problem} />
    </Confirm>
  );
}
