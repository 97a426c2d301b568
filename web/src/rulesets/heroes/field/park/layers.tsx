import antenna from "icon:radio-tower";
import units from "#messages/language/units";
import type { AccessPoint, FieldPicture, FieldWarning } from "../../../../generated/protocol";
import { Sign, signSize } from "../../map/signs";
import { terrainKinds } from "../../map/terrain";
import { type Point, screenPoints, toScreen, translateTo, type Viewport } from "../../map/viewport";
import type { Editor } from "./editor";
import { placesIn } from "./handles";
import { cornersOf, distance, extentOf, halfway, type Sketch } from "./sketch";

export function Backdrop({ picture, viewport }: { picture: FieldPicture; viewport: Viewport }) {
  const { image, corner, width, height } = picture;
  const [x, y] = toScreen(viewport, [corner[0], corner[1] + height]);
  return <image href={image} x={x} y={y} width={width * viewport.scale} height={height * viewport.scale} />;
}

/** Unseen, for a tap to find: the outline by its border, and terrain as it is drawn. */
export function Targets({ sketch: { site }, viewport }: { sketch: Sketch; viewport: Viewport }) {
  const patches = site.terrain.map((patch, index) => ({ ...patch, index }));
  patches.sort((a, b) => terrainKinds.indexOf(a.kind) - terrainKinds.indexOf(b.kind));
  return (
    <g class="targets">
      {patches.map(({ index, polygon }) => (
        <polygon key={index} data-shape={index} points={screenPoints(viewport, polygon)} />
      ))}
      <polygon data-shape="outline" points={screenPoints(viewport, site.outline)} />
    </g>
  );
}

export function Suggested({ routers, viewport }: { routers: AccessPoint[]; viewport: Viewport }) {
  return (
    <g>
      {routers.map(({ at, radius }) => (
        <g key={`${at}`} class="suggested-router" transform={translateTo(viewport, at)}>
          <circle class="reach" r={radius * viewport.scale} />
          <circle r="13" />
          <path d={antenna} transform="translate(-9 -9) scale(.035)" />
        </g>
      ))}
    </g>
  );
}

export function Places({
  sketch,
  viewport,
  warnings,
}: {
  sketch: Sketch;
  viewport: Viewport;
  warnings: FieldWarning[];
}) {
  const places = placesIn(sketch);
  const { width, height } = extentOf(sketch);
  const size = signSize(width * height * viewport.scale ** 2, places.length);
  const faulty = new Set(warnings.map(({ place }) => place));
  return (
    <g>
      {sketch.site.wifi.map(({ at }, index) => (
        <g key={index} class="access-point" transform={translateTo(viewport, at)}>
          <circle r="13" />
          <path d={antenna} transform="translate(-9 -9) scale(.035)" />
        </g>
      ))}
      {places.map((place) => (
        <g
          key={place.name}
          data-place={place.name}
          data-side="none"
          transform={translateTo(viewport, place.at)}
        >
          {faulty.has(place.name) && <circle class="fault" r="22" />}
          <Sign place={place} size={size} />
        </g>
      ))}
    </g>
  );
}

/** The metres of each stretch that has room for them. */
function Lengths({ points, viewport }: { points: Point[]; viewport: Viewport }) {
  return (
    <g class="lengths">
      {points.slice(1).map((to, index) => {
        const from = points[index] ?? to;
        return (
          distance(from, to) * viewport.scale > 60 && (
            <text key={index} y="-10" transform={translateTo(viewport, halfway(from, to))}>
              {units.metres({ metres: Math.round(distance(from, to)) })}
            </text>
          )
        );
      })}
    </g>
  );
}

/** What is being drawn, and the handles of what is chosen. */
export function Handles({ editor, viewport }: { editor: Editor; viewport: Viewport }) {
  const { penPoints, shape, handles, handle, history } = editor;
  const corners = shape === null ? [] : cornersOf(history.shown, shape);
  return (
    <g class="handles">
      <polygon points={screenPoints(viewport, corners)} />
      <polyline points={screenPoints(viewport, penPoints)} />
      <Lengths points={[...corners, ...corners.slice(0, 1), ...penPoints]} viewport={viewport} />
      {penPoints.map((at, index) => (
        <circle key={index} r={index === 0 ? 9 : 5} transform={translateTo(viewport, at)} />
      ))}
      {handles
        .filter(({ role }) => role === "corner" || role === "side" || role === "rim")
        .map(({ id, role, at }) => (
          <circle
            key={id}
            data-handle={id}
            class={role}
            r={role === "side" ? 4 : 7}
            transform={translateTo(viewport, at)}
          />
        ))}
      {handle && <circle class="chosen" r="19" transform={translateTo(viewport, handle.at)} />}
    </g>
  );
}

export function Flag({ at, viewport }: { at: Point; viewport: Viewport }) {
  return (
    <g class="flag" transform={translateTo(viewport, at)}>
      <circle r="26" />
      <path d="M-9-9L9 9M9-9L-9 9" />
    </g>
  );
}

/** Only a site from a map of the world knows where north is. */
export function CompassRose({ viewport, isTrue }: { viewport: Viewport; isTrue: boolean }) {
  return (
    <g class="rose" transform={`translate(${viewport.width - 44} ${viewport.height - 42})`}>
      <circle r="18" />
      <path d="M0-30L6-6 30 0 6 6 0 30-6 6-30 0-6-6z" />
      <path class="shade" d="M0-30L6-6 0 0zM30 0L6 6 0 0zM0 30L-6 6 0 0zM-30 0L-6-6 0 0z" />
      {isTrue && <text y="-34">{units.north}</text>}
    </g>
  );
}
