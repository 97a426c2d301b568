import units from "#messages/language/units";
import cityLabels from "#messages/server/map/city";
import signs from "../../../../../protocol/map-signs.json";
import { lookUp } from "../../../lib/messages/messages";
import { themedName } from "../../../lib/messages/terms";
import type { CityId } from "../names";
import { currentTheme, outlineOf } from "../theme";
import type { Place } from "./places";
import type { Viewport } from "./viewport";

/** Evil's cities fly a torn banner in place of a shield, so that no colour is needed to tell whose one is. */
const tornBanner = "M-12-13h24v28l-6-5-6 5-6-5-6 5z";

/** A theme's icon stands beside the shape, which holds the number. */
export function PropShape({ kind }: { kind: keyof typeof signs.props }) {
  const icon = kind !== "mine" && outlineOf(currentTheme().things?.[kind]?.icon);
  return (
    <>
      <path d={signs.props[kind].shape} fill={signs.props[kind].fill} />
      {icon && <path class="own-icon" d={icon} transform="translate(2 -14) scale(0.026)" />}
    </>
  );
}

/** How large props can be drawn without covering each other, from the pixels that they share. */
export function signSize(pixels: number, props: number): number {
  return Math.min(Math.max(Math.sqrt(pixels / (props + 1)) / 56, 0.4), 1.15);
}

/** A city or a prop, drawn about 0, 0. A city takes the colour of the `data-side` around it. */
export function Sign({ place: { kind, which }, size }: { place: Place; size: number }) {
  if (kind === "city") {
    const icon = outlineOf(currentTheme().cities?.[which as CityId]?.icon);
    return (
      <g class="sign city" transform={`scale(${Math.max(size, 0.85) * 1.1})`}>
        <path class="shield" d={signs.city.shield} />
        <path class="torn" d={tornBanner} />
        <path
          class="device"
          d={icon ?? signs.city.castle}
          transform={icon && "translate(-10 -11) scale(0.039)"}
        />
        <text y="26">{themedName(which) ?? lookUp(cityLabels, which)}</text>
      </g>
    );
  }
  return (
    <g class="sign" transform={`scale(${size})`}>
      <PropShape kind={kind} />
      {size > 0.5 && (
        <text y="4" font-size={which.length > 2 ? 9 : 12}>
          {which}
        </text>
      )}
    </g>
  );
}

/** A round length, in the lower left corner. */
export function ScaleBar({
  viewport,
  unit = "metres",
}: {
  viewport: Viewport;
  unit?: "metres" | "centimetres";
}) {
  const room = 110 / viewport.scale;
  const power = 10 ** Math.floor(Math.log10(room));
  const length = power * ([5, 2].find((factor) => factor * power <= room) ?? 1);
  const pixels = length * viewport.scale;
  return (
    <g class="scale-bar" transform={`translate(12 ${viewport.height - 12})`}>
      <rect width={pixels} height="4" fill="#fffaec" />
      <rect width={pixels / 2} height="4" />
      <text x={pixels + 6} y="6">
        {units[unit]({ metres: length, centimetres: length })}
      </text>
    </g>
  );
}
