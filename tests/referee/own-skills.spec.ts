import { expect, PHONE, test } from "../support/fixtures";
import { button, dialog, step } from "./desk";
import { flawsOf } from "./table";

const odd = "<b>{x}'=1+1";

test("skills made on the desk are picked, counted, printed and replayed like the book's", async ({
  game,
  openDesk,
  openPhone,
}) => {
  const own_skills = { level: { name: "Hangover", bonus: -9 }, parrot: { name: "Parrot", text: odd } };
  await game.do({ do: "set_rules", rules: { own_skills } });
  const { Ana, Bru } = await game.seat({ Ana: "good", Bru: "evil" });
  const page = await openDesk(game, PHONE);
  const skills = async () => (await game.view()).rules.own_skills;
  await step(page, "Rules");
  await button(page, /^Make it your own/).click();
  await button(page.getByRole("navigation", { name: "Your own game" }), "Skills").click();

  // Its key is one that every object of the page inherits.
  await button(page, "New skill").click();
  const form = dialog(page);
  await form.getByLabel("Name", { exact: true }).fill("Constructor");
  await button(form, "when attacking").click();
  await button(form, "when defending").click();
  await expect(form).toContainText("It never counts: “when attacking” rules out “when defending”.");
  await button(form, "when attacking").click();
  await button(form, "against a higher level").click();
  await button(form, "Good").click();
  const sentence = "+3 when defending against a higher level.";
  await expect(form).toContainText(sentence);
  expect(await flawsOf(page)).toEqual([]);
  await button(form, "Save the skill").click();
  const made = { side: "good", bonus: 3, when: ["defending", "enemy_level_higher"] };
  await expect.poll(skills).toMatchObject({ constructor: made });
  await expect(form).toBeHidden();

  await button(page, "New skill").click();
  await form.getByLabel("Name", { exact: true }).fill("¡Lúck!");
  await button(form, "Save the skill").click();
  await expect.poll(skills).toHaveProperty("luck_2");
  await button(page, /^¡Lúck!/).click();
  await button(form, "Remove").click();
  await button(form, "Remove ¡Lúck!").click();
  await expect.poll(skills).not.toHaveProperty("luck_2");
  await button(page, "Back to the rules").click();
  await button(page, /^Quick/).click();
  await expect.poll(async () => (await game.view()).rules).toMatchObject({ time_limit: 3600, own_skills });

  const phone = await openPhone(Ana);
  await button(phone, /^Pick 2/).click();
  await expect(button(phone, /^Constructor/)).toContainText(sentence);
  await expect(button(phone, /^Parrot/)).toContainText(odd);
  await Ana.do({ do: "pick_skill", skill: "constructor" }, { do: "pick_skill", skill: "parrot" });
  await Bru.do({ do: "pick_skill", skill: "level" }, { do: "pick_skill", skill: "armorer" });
  const army = [3, 0, 0, 0, 0];
  await game.do(
    { do: "start" },
    { do: "correct_hero", hero: Ana.hero, army, reason: "Set-up" },
    { do: "correct_hero", hero: Bru.hero, army, level: 2, reason: "Set-up" },
  );
  await Bru.do({ do: "attack", target: Ana.hero });
  await expect(phone.getByRole("row", { name: "+2 Level +1" })).toBeAttached();
  await expect(phone.getByRole("row", { name: "−9 Hangover –" })).toBeAttached();
  await expect(phone.getByRole("row", { name: "– Constructor +3" })).toBeAttached();
  await expect(phone.getByRole("row", { name: "−7 Bonus +4" }).first()).toBeAttached();

  await page.goto(`/print?game=${game.game}&parts=rules`);
  await expect(page.getByText(sentence)).toBeAttached();
  await expect(page.getByText(odd)).toBeAttached();
  await game.do({ do: "end" });
  await page.goto(`/replay?game=${game.game}#tab=watch`);
  await expect(page.getByText("Hangover").first()).toBeAttached();
});
