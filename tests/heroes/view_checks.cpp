#include "view_checks.hpp"

#include <set>

#include <doctest/doctest.h>

namespace heraldo::heroes {
namespace {

bool is_constant(const Part& part) {
  return part.section == "rules" || part.section == "skills";
}

std::string page_name(const Part& part) {
  return part.section + "/" + part.key + "/" + part.owner;
}

// The leaf of `can` that speaks for a command, if there is one.
std::optional<std::string> leaf_for(const HeroesGame& game, const GameCommand& command) {
  const Json& fields = command.fields;
  const Json can = game.render({"can", fields.value("city", "hero"), command.seat}, Sight::inside);
  std::string path = "/" + (fields.value("relieve", false) ? "relieve" : command.verb);
  if (command.verb == "give") path += "/" + fields.value("what", "");
  if (fields.contains("skill")) path += "/" + fields.value("skill", "");
  if (fields.contains("building")) path += "/" + fields.value("building", "");
  if (fields.contains("to")) {
    path += "/" + fields.value("to", "") + "/" + std::to_string(fields.value("tier", 0) - 1);
  }
  const Json::json_pointer leaf(path);
  if (!can.contains(leaf) || fields.value("pay", "") == "store") return std::nullopt;
  return can[leaf].get<std::string>();
}

// The same game with everything changed that a hero of this side may not know.
State with_other_secrets(State state, const HeroId& viewer) {
  const Side side = state.hero(viewer).side.value();
  std::erase_if(state.claims,
                [&](const Claim& claim) { return claim.hero != viewer && claim.target != viewer; });
  for (const Hero& seen : std::vector<Hero>(state.heroes.begin(), state.heroes.end())) {
    if (seen.side == side) continue;
    Hero& enemy = state.hero(seen.id);
    static_cast<Holdings&>(enemy) = {.level = 2, .army = {{9, 9, 9, 9, 9}}, .resources = {1, 0}, .magic = 3};
    enemy.job = seen.job ? std::nullopt : std::optional(Job{CityId::middle, Work::build, Building::hall, 5});
    if (state.cities[CityId::middle].owner == side) enemy.job.reset();
    enemy.entrenched.reset();
    enemy.last_place.reset();
    enemy.pacified = !seen.pacified;
    enemy.in_battle = false;
    if (seen.status == Status::respawning) enemy.status = Status::defeated;
    std::erase_if(enemy.timers, [](const Timer& timer) { return timer.kind != TimerKind::question; });
  }
  for (City& city : state.cities.values) {
    if (city.owner == side) continue;
    city.store = {7, 7};
    for (const Building building : every<Building>())
      city.buildings[building] = state.rules().buildings[building];
  }
  std::ranges::fill(state.field.mines, 0);
  state.field.stars = state.field.artifacts = {};
  state.last_verdict.reset();
  return state;
}

Pages pages_seen_by(const HeroesGame& game, const HeroId& hero) {
  Pages pages;
  for (const Part& part : game.parts(nullptr)) {
    const Sight sight = sight_of(game, part, Viewer::seat(hero));
    if (sight != Sight::none && !is_constant(part)) pages[page_name(part)] = game.render(part, sight);
  }
  return pages;
}

}  // namespace

Pages pages_of(const HeroesGame& game) {
  Pages pages;
  for (const Part& part : game.parts(nullptr)) {
    if (is_constant(part)) continue;
    Json& page = pages[page_name(part)];
    page.push_back(game.render(part, Sight::inside));
    if (part.section == "heroes" || part.section == "cities") {
      page.push_back(game.render(part, Sight::outside));
    }
  }
  return pages;
}

void check_changed_parts_cover(const HeroesGame& game, const HeroesGame& earlier, const Pages& now,
                               const Pages& before) {
  std::set<std::string> reported;
  for (const Part& part : game.parts(&earlier)) reported.insert(page_name(part));
  for (const auto& page : now) {
    if (reported.contains(page.first)) continue;
    REQUIRE_MESSAGE(before.contains(page.first), page.first);
    REQUIRE_MESSAGE(page.second == before.at(page.first), page.first);
  }
}

void check_can_foretold(const HeroesGame& earlier, const GameCommand& command, const std::string& answer) {
  const auto leaf = leaf_for(earlier, command);
  if (!leaf) return;
  CAPTURE(*leaf);
  CAPTURE(answer);
  const std::set<std::string> only_trying_shows{"exhausted", "needs_code", "target_in_battle"};
  if (command.fields.contains("target")) {
    // A button knows nothing of the target yet, so it can only rule out.
    const Json barred = earlier.render({"can", "targets", command.seat}, Sight::inside);
    if (*leaf != "ok" || barred.contains(command.fields.value("target", ""))) REQUIRE(answer != "ok");
    if (*leaf == "ok") {
      REQUIRE_FALSE(std::set<std::string>{"no_troops", "pacified", "cooldown", "busy"}.contains(answer));
    }
  } else if (*leaf != "ok") {
    REQUIRE(answer == *leaf);
  } else {
    const bool met_a_defender = command.verb == "siege" && (answer == "pacified" || answer == "truce");
    REQUIRE((answer == "ok" || only_trying_shows.contains(answer) || met_a_defender));
  }
}

void check_secrets_kept(const State& state, const HeroId& hero) {
  const Pages seen = pages_seen_by(HeroesGame(state), hero);
  const Pages otherwise = pages_seen_by(HeroesGame(with_other_secrets(state, hero)), hero);
  for (const auto& page : seen) REQUIRE_MESSAGE(page.second == otherwise.at(page.first), page.first);
}

}  // namespace heraldo::heroes
