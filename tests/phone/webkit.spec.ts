import { expect, test } from "../support/fixtures";
import { WebKit } from "./webkit";

const webkit = new WebKit();
test.afterEach(() => webkit.stop());

test("in WebKit a player joins, checks the phone, recruits and wins a battle", async ({ server, game }) => {
  await webkit.start();
  await webkit.goTo(`${server.url}/j/${game.joinCode}`);
  await webkit.type("Your name", "Ana");
  for (const words of ["Join the game", "Got it", "Test sound", "Yes"]) await webkit.click(words);
  await webkit.shows("Sound works.");
  const { seats } = await game.desk();
  expect(Object.values(seats)).toMatchObject([{ name: "Ana", check: { sound: true, transport: "socket" } }]);

  const [ana = ""] = Object.keys(seats);
  const carlos = await game.join("Carlos");
  await game.do(
    { do: "deal", sides: { [ana]: "good", [carlos.hero]: "evil" }, good_home: "west" },
    { do: "start" },
  );
  for (const words of ["Take a resource", "Mine 1", "West City", "Pikeman", "Carlos", "Attack!"]) {
    await webkit.click(words);
  }
  await webkit.shows("Ana wins: there was no army to fight.");
});
