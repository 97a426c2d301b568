import units from "#messages/language/units";
import cityLabels from "#messages/server/map/city";
import signs from "../../../../../protocol/map-signs.json";
import { lookUp } from "../../../lib/messages/messages";
import { themedName } from "../../../lib/messages/terms";
import type { Place } from "./places";
import type { Viewport } from "./viewport";

export function PropShape({ kind }: { kind: keyof typeof signs.props }) {
  return <path d={signs.props[kind].shape} fill={signs.props[kind].fill} />;
}

/** How large props can be drawn without covering each other, from the pixels that they share. */
export function signSize(pixels: number, props: number): number {
  return Math.min(Math.max(Math.sqrt(pixels / (props + 1)) / 56, 0.4), 1.15);
}

/** A city or a prop, drawn about 0, 0. A city takes the colour of the `data-side` around it. */
export function Sign({ place: { kind, which }, size }: { place: Place; size: number }) {
  if (kind === "city") {
    return (
      <g class="sign city" transform={`scale(${Math.max(size, 0.85) * 1.1})`}>
        <path d={signs.city.shield} />
        <path class="device" d={signs.city.castle} />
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
