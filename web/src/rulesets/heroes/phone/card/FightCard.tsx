import { useEffect } from "preact/hooks";
import battleScreen from "#messages/heroes-phone/battleScreen";
import t from "#messages/heroes-phone/card";
import { Button } from "../../../../lib/ui/Button";
import { Scroller } from "../../../../lib/ui/Scroller";
import { Confirm, crossIcon, useDialog } from "../../../../lib/ui/Sheet";
import { heroName } from "../../../../shell/badges";
import { useBackGesture } from "../../../../shell/phone/back";
import { icons } from "../../icons";
import { usePlay } from "../play";
import { EnemyFigures, OwnFigures } from "./Figures";
import { changeFight, dropFight, type StoredFight, setAnswer, useFight } from "./fight";
import { Asking } from "./Prompts";
import { Report, Verdict } from "./Verdict";
import { walk } from "./walk";

const undoIcon = "M208 64L48 208l160 144v-104h104a76 76 0 010 152h-72v80h72a156 156 0 000-312H208z";

/** The fight in the field that this hero is in, if any, over the whole screen. A battle on the server comes first. */
export function FightCard() {
  const { view, me, link } = usePlay();
  const fight = useFight(view);
  const { battle } = view;
  // The server has heard of a battle between the two since, so there is nothing left to report.
  const overtaken =
    battle &&
    battle.ref !== fight?.after &&
    [battle.attacker.hero, battle.defender.hero].includes(fight?.enemy ?? "");
  const over = Boolean(fight && (overtaken || view.phase === "ended" || me.status === "removed"));
  useEffect(() => {
    if (over) dropFight(view);
  }, [over]);

  // Out of reach, the battle of the last view has long been over.
  const inBattle = me.in_battle && link.status === "live";
  return !fight || over || fight.putAside || inBattle ? null : <OpenCard fight={fight} />;
}

/** The way back to a card that was put aside, to call the referee for example. */
export function FightReminder() {
  const { view, open } = usePlay();
  const fight = useFight(view);
  if (!fight?.putAside) return null;
  const title = t.unfinished({ enemy: heroName(view.heroes, fight.enemy) });
  return (
    <section class="card stack" aria-label={title}>
      <b>{title}</b>
      <div class="pair">
        <Button onClick={() => open(<CallOff title={title} />)}>{t.callOff}</Button>
        <Button
          kind="primary"
          icon={icons.battle}
          onClick={() => changeFight(view, () => ({ putAside: false }))}
        >
          {t.goOn}
        </Button>
      </div>
    </section>
  );
}

function CallOff({ title }: { title: string }) {
  const { view, close } = usePlay();
  function callOff() {
    dropFight(view);
    close();
  }
  return (
    <Confirm title={title} action={t.callOff} onConfirm={callOff} onClose={close}>
      <p>{t.callOffHelp}</p>
    </Confirm>
  );
}

function OpenCard({ fight }: { fight: StoredFight }) {
  const { view } = usePlay();
  const putAside = () => changeFight(view, () => ({ putAside: true }));
  const dialog = useDialog(putAside);
  useBackGesture(true, putAside);

  const progress = walk(view.rules, fight);
  const enemy = heroName(view.heroes, fight.enemy);
  const card = { fight, progress, enemy };
  const latest = Object.keys(fight.answers).pop();
  const swapRoles = () => changeFight(view, ({ attacking }) => ({ attacking: !attacking }));

  return (
    <div class="fight-card" role="dialog" aria-label={t.title} {...dialog}>
      <div class="fight-title">
        <Button
          kind="quiet"
          icon={undoIcon}
          aria-label={t.undo}
          disabled={!latest}
          onClick={() => latest && setAnswer(view, latest)}
        />
        <Button kind="quiet" class="roles" title={t.swap} onClick={swapRoles}>
          <span>{(fight.attacking ? battleScreen.attacking : battleScreen.attacked)({ enemy })}</span> ⇄
        </Button>
        <Button kind="quiet" icon={crossIcon} aria-label={t.putAside} onClick={putAside} />
      </div>
      <Scroller class="table-top">
        <OwnFigures {...card} />
        <EnemyFigures {...card} />
        {fight.winsCounted > 0 && !progress.counting && (
          <p class="aside">{t.winsCounted({ wins: fight.winsCounted })}</p>
        )}
        {view.rules.flee && !fight.attacking && !progress.counting && <p class="aside">{t.flight}</p>}
      </Scroller>
      <div class="at-thumb" aria-live="polite">
        <Verdict {...card} />
        {progress.prompt ? (
          <Asking key={progress.prompt.key} {...card} prompt={progress.prompt} />
        ) : (
          <Report {...card} />
        )}
      </div>
    </div>
  );
}
