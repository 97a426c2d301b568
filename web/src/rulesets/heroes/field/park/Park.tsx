import papers from "icon:papers";
import dice from "icon:rolling-dices";
import scales from "icon:scales";
import { useEffect, useState } from "preact/hooks";
import t from "#messages/field/park";
import type { FieldPlan, HeroesView } from "../../../../generated/protocol";
import { gamePath } from "../../../../lib/http";
import { useLink } from "../../../../lib/link/hooks";
import { useSuccessor } from "../../../../lib/link/successor";
import { language } from "../../../../lib/messages/messages";
import { usePolled } from "../../../../lib/polling";
import { Button } from "../../../../lib/ui/Button";
import { pageFor } from "../../../../shell/desk/navigation";
import { CheckField } from "../../../../shell/desk/ui/fields";
import { LinkButton, Panel, Problem } from "../../../../shell/desk/ui/Panel";
import { adoptTheme } from "../../theme";
import { refusalText, siteRefusalIn } from "../refusals";
import { Canvas } from "./Canvas";
import { useCoverage } from "./coverage";
import { handOnDraft, type Resumed, resumeField } from "./draft";
import { useEditor } from "./editor";
import { Fairness, Verdict } from "./Fairness";
import { FileButtons } from "./FileButtons";
import { useHistory } from "./history";
import { useImporting } from "./importing";
import { pressOnPage } from "./keys";
import { MapReport } from "./MapReport";
import { useFairness } from "./measuring";
import { Props, type RulesLink, useHeadcount } from "./Props";
import { hasCounts, useSaving } from "./saving";
import { Toolbox } from "./Toolbox";
import { ToolOptions } from "./ToolOptions";
import { RouterOffer, WifiPanel } from "./WifiPanel";

interface ParkEditorProps {
  game: string;
  inSight: boolean;
  resumed: Resumed;
  link: RulesLink;
  view: HeroesView;
}

function Maps({ game, plan, view }: { game: string; plan: FieldPlan; view: HeroesView }) {
  return (
    <>
      {!hasCounts(plan, view.props) && <p class="notice">{t.otherCounts}</p>}
      <div class="button-grid">
        {(["crew", "players"] as const).map((audience) => (
          <LinkButton
            key={audience}
            icon={papers}
            href={`${gamePath({ game, desk: true }, `field/${audience}.svg`)}&lang=${language()}`}
          >
            {t[audience]}
          </LinkButton>
        ))}
      </div>
    </>
  );
}

function ParkEditor({ game, inSight, resumed: { first, stored }, link, view }: ParkEditorProps) {
  const history = useHistory(first);
  const editor = useEditor(history);
  const { plan, planning, error, overruled, makePlan, forgetError } = useSaving(
    game,
    stored,
    history,
    view.props,
  );
  const headcount = useHeadcount(link);
  const fairness = useFairness(history.shown, view.rules.field_fights);
  const coverage = useCoverage(history, view.rules.field_fights);
  const [showsRoute, setShowsRoute] = useState(false);
  const [framing, setFraming] = useState(0);
  const reframe = () => setFraming((times) => times + 1);
  const importing = useImporting(history, () => {
    editor.take("move");
    reframe();
  });
  const { site, layout } = history.settled;
  const flag = siteRefusalIn(error)?.at;

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => inSight && pressOnPage(event, editor);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  // Only the latest refusal is shown: an older one would seem to be about the same file.
  useEffect(() => {
    if (importing.failure) forgetError();
  }, [importing.failure]);

  useEffect(() => {
    if (coverage.suggestion?.routers.length) reframe();
  }, [coverage.suggestion]);

  async function askForPlan() {
    importing.forgetFailure();
    if (!(await headcount.commit())) return;
    editor.take("move");
    await makePlan();
    reframe();
  }

  function point(place: string) {
    editor.take("move");
    editor.choosePlace(place);
  }

  return (
    <div class="park-editor">
      <div class="drawing-board">
        <Toolbox editor={editor} />
        <div class="canvas-frame">
          <Canvas
            editor={editor}
            warnings={fairness?.warnings ?? []}
            route={showsRoute ? plan?.route.path : undefined}
            suggested={coverage.suggestion?.routers ?? []}
            flag={flag}
            framing={framing}
          />
          <RouterOffer coverage={coverage} />
          {error && <Problem text={`${refusalText(error)} ${flag ? t.marked : ""}`} />}
          {overruled && <Problem text={t.overruled} />}
          {fairness && (
            <div class="pinned-note" aria-hidden="true">
              <Verdict fair={fairness.fair} />
            </div>
          )}
        </div>
      </div>
      <div class="side">
        <ToolOptions editor={editor} onReframe={reframe} />
        {/* It is to be read before planning, and afterwards gives way to the figures. */}
        {!layout && <MapReport importing={importing} />}
        {site.outline.length > 0 && (
          <Panel title={t.title} icon={scales}>
            {fairness && <Fairness measured={fairness} onChoose={point} />}
            <Props headcount={headcount} view={view} />
            <Button kind="primary" wide icon={dice} pending={planning} onClick={askForPlan}>
              {layout ? t.another : t.first}
            </Button>
            {layout && <p class="muted">{plan ? t.saved : t.unsaved}</p>}
            {plan && (
              <CheckField
                label={t.route({ metres: plan.route.metres })}
                value={showsRoute}
                onChange={setShowsRoute}
              />
            )}
            {plan && <Maps game={game} plan={plan} view={view} />}
          </Panel>
        )}
        {site.outline.length > 0 && (
          <WifiPanel coverage={coverage} fieldFights={view.rules.field_fights} onChoose={point} />
        )}
        {layout && <MapReport importing={importing} />}
        <FileButtons editor={editor} importing={importing} plan={plan} onReframe={reframe} />
      </div>
    </div>
  );
}

/** A game's park: drawn, planned and adjusted. */
export function Park({ game, inSight }: { game: string; inSight: boolean }) {
  const link: RulesLink = useLink({ game, desk: true });
  adoptTheme(link.view);
  const { value: resumed, error } = usePolled<Resumed>(async (known) => known ?? resumeField(game), 600_000);
  const successor = useSuccessor(link);
  useEffect(() => {
    if (!successor) return;
    handOnDraft(game, successor);
    location.replace(pageFor("/field", successor));
  }, [game, successor]);
  if (!resumed || !link.view || successor) {
    return (
      <p class="planner-loading" role="status">
        {error ? refusalText(error) : t.loading}
      </p>
    );
  }
  return <ParkEditor game={game} inSight={inSight} resumed={resumed} link={link} view={link.view} />;
}
