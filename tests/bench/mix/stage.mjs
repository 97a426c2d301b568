const POSTS = ["city:west", "city:east", null, null];

const byNumber = ({ heroes }) =>
  Object.keys(heroes).sort((one, other) => heroes[one].number - heroes[other].number);

async function appointMarshals(game) {
  const appoint = (post) =>
    game.heraldo.call("assistants", { name: "Marshal", role: "marshal", post, game: game.id });
  return (await Promise.all(POSTS.map(appoint))).map(({ key }) => game.link(key));
}

/**
 * Starts a game with the rules, sides and skills of a recorded one. `cast` gives, for each recorded hero, the `hero`
 * here and the `link` that acts for it, which is a marshal's if the players have no phones.
 */
export async function stage(heraldo, { rules, opening }) {
  const recorded = byNumber(opening);
  const game = await heraldo.createGame(recorded.length, rules);
  const heroes = byNumber((await game.call("view")).view);
  const was = (index) => opening.heroes[recorded[index]];

  const sides = Object.fromEntries(heroes.map((hero, index) => [hero, was(index).side]));
  await game.rule({ do: "deal", sides, good_home: opening.cities.west.owner === "good" ? "west" : "east" });
  await game.rule({ do: "start" });
  const teach = (hero, index) =>
    game.rule({ do: "correct_hero", hero, skills: was(index).skills, reason: "As recorded" });
  await Promise.all(heroes.map(teach));

  const stations = rules.no_phones ? await appointMarshals(game) : null;
  const linkOf = (hero, index) =>
    stations?.[index % stations.length] ??
    game.link(game.players.find((player) => player.hero === hero).token);
  const cast = new Map(heroes.map((hero, index) => [recorded[index], { hero, link: linkOf(hero, index) }]));
  return { cast, desk: game.link() };
}
