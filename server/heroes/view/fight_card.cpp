#include <span>

#include "heroes/rules/bonuses.hpp"
#include "heroes/view/render.hpp"

// A phone with no signal knows no skill's conditions. So the server stages every fight in the open that the
// hero could meet, counts each as a real battle does, and sends the answers as a tree to look them up in.

namespace heraldo::heroes {
namespace {

// A fight that never happens, against a stand-in.
struct Rehearsal {
  Hero hero;
  Hero enemy;
  std::shared_ptr<Battle> battle = std::make_shared<Battle>();
};

Troops regiments_of_one(int regiments) {
  Troops troops;
  for (const Tier tier : all_tiers) troops[tier] = tier <= regiments ? 1 : 0;
  return troops;
}

// Something that only the fight itself settles, and how to stage each of its cases.
struct Unknown {
  std::string_view name;
  int cases = 0;
  void (*stage)(Rehearsal& fight, int which) = nullptr;
};

// With these, every `When` and `Per` is settled.
const std::array<Unknown, 5> unknowns{{
    {"attacking", 2,
     [](Rehearsal& fight, int yes) {
       fight.battle->attacker.hero = (yes == 1 ? fight.hero : fight.enemy).id;
       fight.battle->defender.hero = (yes == 1 ? fight.enemy : fight.hero).id;
     }},
    {"resisted", 2,
     [](Rehearsal& fight, int yes) {
       fight.battle->checks = {{.hero = fight.enemy.id, .skill = "resistance"_skill, .success = yes == 1}};
     }},
    // From none, since terror can leave none to fight.
    {"regiments", top_tier + 1,
     [](Rehearsal& fight, int regiments) { fight.hero.army = regiments_of_one(regiments); }},
    {"fewer_regiments", 2,
     [](Rehearsal& fight, int yes) {
       fight.enemy.army = regiments_of_one(regiments_in(fight.hero.army) + yes);
     }},
    {"enemy_level", 3, [](Rehearsal& fight, int rank) { fight.enemy.level = fight.hero.level + rank - 1; }},
}};

int count_beside_troops(const State& state, const Rehearsal& fight) {
  std::vector<Bonus> rows = count_bonuses(state, fight.hero, fight.enemy);
  // The phone adds a proclaimed bonus itself, since that can run out while it has no signal.
  std::erase_if(rows, [](const Bonus& row) { return row.tier || row.source == "event"_source; });
  return sum_of(rows);
}

// What makes no difference is left out, so the tree is small and the card asks nothing in vain.
Json render_rest(const State& state, Rehearsal& fight, std::span<const Unknown> open) {
  if (open.empty()) return count_beside_troops(state, fight);
  const Unknown& unknown = open.front();
  Json cases = Json::array();
  for (int which = 0; which < unknown.cases; ++which) {
    unknown.stage(fight, which);
    cases.push_back(render_rest(state, fight, open.subspan(1)));
  }
  if (std::count(cases.begin(), cases.end(), cases.front()) == unknown.cases) return cases.front();
  return {{"by", unknown.name}, {"cases", std::move(cases)}};
}

}  // namespace

Json render_fight_card(const State& state, const Hero& hero) {
  Rehearsal fight{.hero = hero};
  fight.hero.battle = fight.enemy.battle = fight.battle;
  // Artifacts are found and given where there is no signal, so there is a number for each count of them.
  Json rests = Json::array();
  const int most = std::max(hero.most_artifacts(state.rules()), size_of(hero.artifacts));
  for (int carried = 0; carried <= most; ++carried) {
    fight.hero.artifacts.resize(static_cast<std::size_t>(carried));
    rests.push_back(render_rest(state, fight, unknowns));
  }
  return {{"rest", {{"by", "artifacts"}, {"cases", std::move(rests)}}}};
}

}  // namespace heraldo::heroes
