import units from "#messages/language/units";
import t from "#messages/print/maps";
import "../styles/maps.css";
import compass from "icon:compass";
import type { FieldPlan } from "../../../../generated/protocol";
import { gamePath } from "../../../../lib/http";
import { language } from "../../../../lib/messages/messages";
import { Heading, inPages, Paper } from "../../../../shell/desk/paper/Paper";
import { placesOf } from "../../map/places";
import { boundsOf } from "../../map/viewport";
import { propName } from "../../names";
import type { Kit, KitPart } from "../kit";
import { markOf } from "../printed";

const stopsOnAPage = 108;

function MapPage({ kit, plan, audience }: { kit: Kit; plan: FieldPlan; audience: "crew" | "players" }) {
  const path = gamePath({ game: kit.game, desk: true }, `field/${audience}.svg`);
  // The address changes with the plan and the theme, or the browser would keep the old picture.
  const stamp = markOf([plan, kit.view.rules.theme]);
  return (
    <Paper kit={kit} title={t[audience]} class="printed-map">
      <img alt={t[audience]} src={`${path}&lang=${language()}&plan=${stamp}`} />
    </Paper>
  );
}

function RoutePages({ kit, plan }: { kit: Kit; plan: FieldPlan }) {
  const [west, south] = boundsOf(plan.site.outline).corner;
  const places = new Map(placesOf(plan).map(({ name, at }) => [name, at]));
  return (
    <>
      {inPages(plan.route.stops, stopsOnAPage).map((stops, page) => (
        <Paper key={page} kit={kit} title={t.route}>
          <Heading icon={compass}>
            {t.route} <small>{units.metres({ metres: plan.route.metres })}</small>
          </Heading>
          <p>{t.how}</p>
          <ol class="route-stops">
            {stops.map((stop) => {
              const [x, y] = places.get(stop) ?? [west, south];
              return (
                <li key={stop}>
                  <span class="boxes">
                    <i />
                    <i />
                  </span>
                  <b>{propName(stop)}</b>→{Math.round(x - west)} ↑{Math.round(y - south)}
                </li>
              );
            })}
          </ol>
        </Paper>
      ))}
    </>
  );
}

function PlayersSheet({ kit }: { kit: Kit }) {
  const { plan } = kit;
  return plan ? <MapPage kit={kit} plan={plan} audience="players" /> : null;
}

function CrewSheets({ kit }: { kit: Kit }) {
  const { plan } = kit;
  if (!plan) return null;
  return (
    <>
      <MapPage kit={kit} plan={plan} audience="crew" />
      <RoutePages kit={kit} plan={plan} />
    </>
  );
}

export const playersMap: KitPart = {
  id: "players-map",
  title: () => t.players,
  note: () => t.playersNote,
  Sheets: PlayersSheet,
};

export const crewMap: KitPart = {
  id: "crew-map",
  title: () => t.crew,
  note: () => t.crewNote,
  Sheets: CrewSheets,
};
