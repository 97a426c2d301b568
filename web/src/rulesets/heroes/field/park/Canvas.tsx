import expand from "icon:expand";
import { useEffect, useRef, useState } from "preact/hooks";
import t from "#messages/field/canvas";
import type { AccessPoint, FieldWarning } from "../../../../generated/protocol";
import { Button } from "../../../../lib/ui/Button";
import { SiteLayer } from "../../map/SiteLayer";
import { ScaleBar } from "../../map/signs";
import { type Point, screenPoints, toScreen, useSize, type Viewport, viewportOn } from "../../map/viewport";
import type { Editor } from "./editor";
import { panned, useGestures } from "./gestures";
import { pressOnMap } from "./keys";
import { Backdrop, CompassRose, Flag, Handles, Places, Suggested, Targets } from "./layers";
import { extentOf } from "./sketch";

interface Props {
  editor: Editor;
  warnings: FieldWarning[];
  route?: Point[];
  suggested: AccessPoint[];
  /** The place of a refusal. */
  flag?: Point;
  /** A new value brings the whole park into view. */
  framing: number;
}

function isInSight(viewport: Viewport, point: Point): boolean {
  const [x, y] = toScreen(viewport, point);
  return x > 20 && y > 20 && x < viewport.width - 20 && y < viewport.height - 20;
}

export function Canvas({ editor, warnings, route, suggested, flag, framing }: Props) {
  const { shown, settled } = editor.history;
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  // The framed box stays while the sketch changes, or the map would move under the pen.
  const [framed, setFramed] = useState(() => extentOf(settled));
  const [moved, setMoved] = useState<Viewport | null>(null);
  const viewport = moved ? { ...moved, ...size } : viewportOn(framed, size, Math.min(size.width / 14, 56));
  const look = (turn: (viewport: Viewport) => Viewport) =>
    setMoved((old) => turn(old ? { ...old, ...size } : viewport));
  const gestures = useGestures(editor, viewport, look);

  function showAll() {
    setFramed(extentOf(settled));
    setMoved(null);
  }
  useEffect(showAll, [framing]);

  const pointedAt = flag ?? editor.handle?.at;
  useEffect(() => {
    if (pointedAt && shown === settled && !isInSight(viewport, pointedAt)) {
      look((old) => ({ ...old, centre: pointedAt }));
    }
  }, [flag, editor.handle?.id]);

  // On a phone the button that asked for the plan is far below the map.
  useEffect(() => frame.current?.scrollIntoView({ block: "nearest" }), [flag, framing]);

  const middle: Point = [size.width / 2, size.height / 2];
  const zoom = (factor: number) => () => look((old) => panned(old, middle, middle, factor));
  return (
    <div class="canvas" ref={frame} data-tool={editor.tool}>
      <svg
        class={shown.picture ? "chart tracing" : "chart"}
        role="application"
        aria-label={t.map}
        tabindex={0}
        onKeyDown={(event) => pressOnMap(event, editor)}
        {...gestures}
      >
        {shown.picture && <Backdrop picture={shown.picture} viewport={viewport} />}
        <SiteLayer
          site={shown.site}
          viewport={viewport}
          spill={editor.tool === "terrain" || editor.shape !== null}
        />
        {route && <polyline class="route" points={screenPoints(viewport, route)} />}
        <Places sketch={shown} viewport={viewport} warnings={warnings} />
        <Suggested routers={suggested} viewport={viewport} />
        <Handles editor={editor} viewport={viewport} />
        {flag && <Flag at={flag} viewport={viewport} />}
        <ScaleBar viewport={viewport} />
        <CompassRose viewport={viewport} isTrue={shown.site.origin !== undefined} />
        <Targets sketch={shown} viewport={viewport} />
      </svg>
      <div class="zoom" data-repeats>
        <Button aria-label={t.closer} onClick={zoom(1.5)}>
          +
        </Button>
        <Button aria-label={t.farther} onClick={zoom(1 / 1.5)}>
          −
        </Button>
        <Button aria-label={t.whole} icon={expand} onClick={showAll} />
      </div>
    </div>
  );
}
