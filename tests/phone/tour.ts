// One player's way past every screen, in either language: for the checks of looks, and for the manual's pictures.
import type { Page } from "@playwright/test";
import type { HouseRulesChanges, Side } from "../../web/src/generated/protocol";
import { expect } from "../support/fixtures";
import { Game, type Player } from "../support/game";
import type { Server } from "../support/server";
import { button, goTo, heading, person, press, region, sheet, tap } from "./phone";

/** Called at each screen, once it is drawn. */
export type Stop = (screen: string) => Promise<void>;

const reason = "Wrong tap";

/** The page is a stranger's, on the first screen. It plays as Marina, for that side. */
export async function tour(
  page: Page,
  server: Server,
  side: Side,
  stop: Stop,
  rules: HouseRulesChanges = {},
): Promise<void> {
  const game = await Game.create(server, {
    rules: { ...rules, time_limit: 3600, seconds: { question: 45 } },
  });
  const { marina, ally, enemy } = await gather(page, game, side, stop);
  const home = side === "good" ? "west" : "east";
  const homeName = side === "good" ? /^(West City|Ciudad Oeste)/ : /^(East City|Ciudad Este)/;
  const close = () => button(sheet(page), /^(Close|Cerrar)/).tap();
  const dismiss = () => tap(page, /^(Got it|Visto)/);

  async function peek(screen: string, first: RegExp, ...inSheet: RegExp[]) {
    await tap(page, first, ...inSheet);
    await stop(screen);
    await close();
  }

  await game.do({ do: "start" });
  await expect(button(page, homeName)).toBeVisible();
  await stop("start");
  await peek("mines", /^(Take a resource|Coger un recurso)/);

  const buildings = { hall: 3, dwelling: 3, walls: 2, guild: 1, market: 1, smithy: 1 };
  const holdings = { level: 6, army: [23, 11, 6, 0, 0], artifacts: 2, machines: 2, magic: 1 };
  await game.do(
    { do: "correct_city", city: home, buildings, store: { raw: 2 }, reason },
    { do: "correct_hero", hero: marina, skills: ["spying", "offense"], ...holdings, reason },
    { do: "correct_hero", hero: enemy.hero, army: [14, 12, 0, 0, 0], artifacts: 1, reason },
    { do: "correct_hero", hero: enemy.hero, skills: ["logistics", "armorer"], reason },
    { do: "take_resource", mine: 2, as: marina },
    { do: "correct_hero", hero: marina, resources: { raw: 0 }, reason },
  );
  await ally.do({ do: "entrench", city: home });
  await dismiss();
  await stop("home");
  await peek("recruit", homeName);
  await peek("build", homeName, /^(Build|Construir)$/);
  await peek("services", homeName, /^(Services|Servicios)$/);
  await peek("siege", /^(Middle City|Ciudad Central)/);
  await peek("enemy", person("Bruno"));
  await peek("referee", /^(Referee|Árbitro)/);
  await peek("settings", /^(Settings|Ajustes)/);
  const tabs = { hero: /^(Hero|Héroe)/, rules: /^(Rules|Reglas)/, allies: /^(Allies|Aliados)/ };
  for (const [screen, name] of Object.entries(tabs)) {
    await goTo(page, name);
    await stop(screen);
  }
  await peek("ally", person("Leo"));
  await goTo(page, /^(Play|Jugar)/);

  await page.context().setOffline(true);
  await expect(page.getByText(/No signal\.|Sin señal\./)).toBeVisible();
  await tap(page, person("Bruno"), /^(Attack!|¡Ataque!)/);
  await stop("no-signal");
  await page.context().setOffline(false);
  await tap(page, /^(Confirm|Confirmar)/);
  await expect(page.getByRole("group", { name: /give up|entregas/ })).toBeVisible();
  await stop("question");
  await tap(page, /^23 ×/);
  await expect(button(page, /^(Continue|Continuar)/)).toBeEnabled();
  await stop("victory");
  await tap(page, /^(Continue|Continuar)/);
  await expect(region(page, /Your acts|Tus acciones/)).toContainText("Bruno");
  await stop("outbox");
  await press(region(page, /Your acts|Tus acciones/).getByRole("button"));
  await goTo(page, /^(News|Crónica)/);
  await stop("news");
  await goTo(page, /^(Play|Jugar)/);

  await tap(page, person("Irene"), /^(Spying|Espías)/);
  await expect(button(page, /^(Got it|Visto)/)).toBeVisible();
  await stop("spied");
  await dismiss();
  await tap(page, homeName, /^(Build|Construir)$/, /^(Town hall|Consistorio)/);
  await expect(button(page, /^(Abandon)/)).toBeVisible();
  await stop("work");

  await game.do(
    { do: "bench", hero: enemy.hero, benched: false, reason },
    { do: "correct_hero", hero: enemy.hero, level: 20, army: [30, 20, 9, 4, 1], magic: 5, reason },
  );
  await enemy.do({ do: "attack", target: marina });
  await expect(heading(page, /Defeat|Derrota/)).toBeVisible();
  await stop("defeat");
  await tap(page, /^(Continue|Continuar)/);
  await stop("way-home");
  await tap(page, /^(I am at|Estoy en)/);
  await expect(heading(page, /Respawning|Resucitando/)).toBeVisible();
  await button(page, /^(Show|Mostrar)/)
    .first()
    .tap();
  await stop("show");
  await close();

  await game.do({ do: "stop_all", meeting_point: "The big oak" });
  await expect(page.getByText("The big oak")).toBeVisible();
  await stop("emergency");
  await game.do({ do: "all_clear" });
  await expect(page.getByText(/Paused\.|En pausa\./)).toBeVisible();
  await stop("paused");
  await game.do({ do: "end" });
  await expect(heading(page, /wins!|¡Gana|Victory for|Victoria para/)).toBeVisible();
  await stop("ending");
}

/** From the first screen to the eve of the start. */
async function gather(page: Page, game: Game, side: Side, stop: Stop) {
  await page.goto(`/j/${game.joinCode}`);
  await page.getByLabel(/Your name|Tu nombre/).fill("Marina");
  await expect(heading(page, "Saturday in the park")).toBeVisible();
  await stop("join");
  await tap(page, /^(Join the game|Entrar en la partida)/);
  await expect(sheet(page)).toBeVisible();
  await stop("briefing");
  await tap(page, /^(Got it|Entendido)/);
  await stop("lobby");

  const [marina = ""] = Object.keys((await game.view()).heroes);
  const [ally, enemy] = [await game.join("Leo"), await game.join("Bruno")];
  const others: Player[] = [];
  for (const name of ["Irene", "Hugo", "Valeria", "Noa", "Martín"]) others.push(await game.join(name));
  const own = [marina, ally.hero, ...others.slice(3).map(({ hero }) => hero)];
  const other: Side = side === "good" ? "evil" : "good";
  const heroes = Object.keys((await game.view()).heroes);
  const sides = Object.fromEntries(heroes.map((hero) => [hero, own.includes(hero) ? side : other]));
  await game.do({ do: "deal", sides, good_home: "west" });

  await expect(button(page, /^(Pick 2|Elige 2)/)).toBeVisible();
  await stop("dealt");
  await tap(page, /^(Pick 2|Elige 2)/);
  await stop("skills");
  await button(sheet(page), /^(Close|Cerrar)/).tap();
  return { marina, ally, enemy };
}
