import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { HouseRulesChanges, Theme } from "../../web/src/generated/protocol";
import { shadesOf } from "../../web/src/lib/shades";
import { plannedGame } from "../field/park";
import { expect, test } from "../support/fixtures";
import { heraldo } from "../support/program";

const source = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const shipped = (name: string): Theme =>
  JSON.parse(source(`web/src/rulesets/heroes/desk/own/theme/${name}.json`));
const setTheme = (theme: unknown) =>
  ({ do: "set_rules", rules: { theme } as HouseRulesChanges, merge: true }) as const;

function contrast(...colours: string[]): number {
  const [one = 0, other = 0] = colours.map((colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const value = Number.parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05),
  );
  return Math.max(one / other, other / one);
}

test("whatever colour is picked, its shades are readable on every ground of both themes", () => {
  const [light = "", dark = ""] = source("web/src/lib/theme.css").split(':root[data-theme="dark"]');
  const tokens = (css: string, names: string[]) =>
    names.map((name) => css.split(`--${name}: `)[1]?.slice(0, 7) ?? "");
  const withFill = ["#ffffff", ...tokens(light, ["page", "card", "sunken", "gold", "on-night"])];
  const withPale = tokens(dark, ["page", "card", "sunken", "night"]);
  let worst = Number.POSITIVE_INFINITY;
  for (let short = 0; short < 4096; short++) {
    const { fill, pale, crest } = shadesOf(`#${short.toString(16).padStart(3, "0").replace(/./g, "$&$&")}`);
    const onFill = [...withFill, ...(crest ? [crest] : [])].map((other) => contrast(fill, other));
    worst = Math.min(worst, ...onFill, ...withPale.map((ground) => contrast(pale, ground)));
  }
  expect(worst).toBeGreaterThanOrEqual(4.5);
});

test("a theme is merged and cleared, sends only its own icons, and is refused by place and cause", async ({
  game,
}) => {
  const navy = { name: { en: "The Navy", gl: "A Armada" }, icon: "anchor", colour: "#FFff00" };
  await game.do(setTheme({ sides: { good: navy }, cities: { west: { name: "Port Royal" } } }));
  await game.do(setTheme({ sides: { good: { name: null } }, cities: { west: { name: "" } } }));
  const { rules, icons = {} } = await game.view();
  expect(rules.theme).toEqual({ sides: { good: { icon: "anchor", colour: "#FFff00" } } });
  expect(Object.keys(icons)).toEqual(["anchor"]);

  const nine = Object.fromEntries([..."abcdefghi"].map((letter) => [`a${letter}`, "x"]));
  for (const [good, path, misfit] of [
    [{ name: "x".repeat(41) }, "name", "text"],
    [{ name: { es: "a\u0007" } }, "name.es", "label"],
    [{ name: { "<b>": "x" } }, "name.<b>", "language"],
    [{ name: nine }, "name", "languages"],
    [{ gender: "x" }, "gender", "word"],
    [{ colour: "red;}" }, "colour", "colour"],
    [{ icon: "constructor" }, "icon", "icon"],
    [{ flag: 1 }, "flag", "unknown"],
  ]) {
    const details = { misfit, path: `rules.theme.sides.good.${path}` };
    expect(await game.send(setTheme({ sides: { good } }))).toMatchObject({ details });
  }
  expect((await game.view()).rules).toEqual(rules);

  await game.do(setTheme(null));
  expect(await game.view()).not.toHaveProperty("icons");
});

test("the shipped themes name everything in both languages, in none of the book's words", async ({
  game,
}) => {
  const leaves = (node: unknown): string[] =>
    typeof node === "string" ? [node] : Object.values(node as object).flatMap(leaves);
  const books = ["en", "es"].flatMap((code) => {
    const { sides, cities, creatures, buildings, props } = JSON.parse(
      source(`web/locales/${code}/heroes.json`),
    );
    const skills = Object.values<{ name: string }>(JSON.parse(source(`web/locales/${code}/skills.json`)));
    return leaves([sides, cities, creatures, buildings, props, skills.map(({ name }) => name)]);
  });
  const bookWord = new RegExp(`\\b(${books.map((name) => name.replace(/^\[|\|.*/g, "")).join("|")})\\b`, "i");
  for (const theme of [shipped("pirates"), shipped("wizards")]) {
    await game.do({ do: "set_rules", rules: { theme } });
    expect((await game.view()).rules.theme).toEqual(theme);
    const { story, creatures = {}, ...groups } = theme;
    const terms = [...Object.values(groups), ...Object.values(creatures)].flatMap(Object.values);
    expect(terms.filter(({ name, icon }) => name.en && name.es && icon).length).toBeGreaterThanOrEqual(50);
    expect(leaves([story, terms.map(({ name }) => name)]).filter((text) => bookWord.test(text))).toEqual([]);
  }
});

test("every icon of the set has an outline, and words in English and Spanish", () => {
  for (const file of readdirSync(new URL("../../protocol/icons", import.meta.url))) {
    const text = source(`protocol/icons/${file}`);
    // The server holds each file as one literal, and Clang takes none longer.
    expect(Buffer.byteLength(text), file).toBeLessThan(65_536);
    const icons = Object.values<{ words: Record<string, string>; outline: string }>(JSON.parse(text));
    expect(
      icons.filter(({ words, outline }) => !(words.en && words.es && /^M[\w .,-]+$/.test(outline))),
    ).toEqual([]);
  }
});

test("the server's maps and the roster's reader use the theme's names", async ({ server }, info) => {
  const game = await plannedGame(server);
  await game.do(setTheme(shipped("pirates")), setTheme({ cities: { west: { name: "<b>{x}'=1+1" } } }));
  const { text: map } = await game.client.request("GET", `/api/games/${game.game}/field/crew.svg?lang=es`);
  expect(map).toContain("Ruta desde &lt;b&gt;{x}'=1+1:");
  expect(map).toMatch(/Brújula × .*Isla Calavera/is);
  expect(map).not.toMatch(/<b>|Oeste|Eje estelar|Artefacto/);

  const [roster, rules] = [info.outputPath("players.csv"), info.outputPath("rules.json")];
  writeFileSync(
    roster,
    "Ana;Navy;Fogonazo, Fair wind\nBru;pirata;Saqueo y Terror\nCris;Bien;Catalejo, ron anejo\n",
  );
  const own_skills = { grog: { name: { en: "Grog", es: "Ron añejo" } } };
  await game.do({ do: "set_rules", rules: { own_skills }, merge: true });
  writeFileSync(rules, (await game.client.request("GET", `/api/games/${game.game}/rules`)).text);
  expect(JSON.parse(heraldo(["roster", roster, "--rules", rules]).stdout)).toEqual([
    { name: "Ana", side: "good", skills: ["light", "luck"] },
    { name: "Bru", side: "evil", skills: ["theft", "terror"] },
    { name: "Cris", side: "good", skills: ["spying", "grog"] },
  ]);
});
