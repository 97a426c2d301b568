#include <array>
#include <set>

#include "heroes/ruleset.hpp"
#include "tests/host/driver.hpp"
#include "tests/host/violation.hpp"

namespace heraldo::host {
namespace {

constexpr std::array cities{"west", "east", "middle"};
constexpr std::array good_skills{"light", "diplomacy", "spying",   "leadership",
                                 "luck",  "tactics",   "first_aid"};
constexpr std::array evil_skills{"theft", "shadows", "spying", "necromancy", "ambush", "tactics", "terror"};

Json some_troops(Random& random) {
  return {random.between(1, 9), random.between(1, 5), random.between(0, 3), 0, 0};
}

// One who is on that side, or is not; failing that, whoever comes first.
std::string some_hero(const Json& view, const Json& side, bool on_it, Random& random) {
  std::vector<std::string> ids;
  for (const auto& [id, hero] : view.at("heroes").items()) {
    if ((hero.at("side") == side) == on_it) ids.push_back(id);
  }
  return ids.empty() ? view.at("heroes").begin().key() : random.pick(ids);
}

std::string some_own_city(const Json& view, const Json& side, Random& random) {
  if (view.at("cities").at("middle").at("owner") == side && random.chance(0.5)) return "middle";
  return view.at("cities").at("west").at("owner") == side ? "west" : "east";
}

Json answer_to(const Json& question, Random& random) {
  Json answer{{"do", "choose"}};
  if (random.chance(0.5)) answer["question"] = question.at("id");
  const auto kind = question.at("kind").get<std::string>();
  if (kind == "flee") {
    answer["flee"] = random.chance(0.3);
  } else if (kind == "deploy") {
    answer["deploy"] = question.at("tiers");
  } else if (kind == "roll") {
    answer["roll"] = random.between(1, 20);
  } else {
    answer["tier"] = random.pick(question.at("tiers"));
  }
  return answer;
}

Json about_a_guardian(const char* verb, Random& random) {
  return {{"do", verb},
          {"guardian", "troll"},
          {"name", "The troll"},
          {"army", some_troops(random)},
          {"bonus", random.between(0, 5)},
          {"prize", {{"resources", 1}, {"artifacts", 1}}},
          {"seconds", random.between(1, 4)}};
}

Json fight_move(const Json& view, const Json& hero, Random& random) {
  if (view.contains("guardians") && random.chance(0.2)) return {{"do", "challenge"}, {"guardian", "troll"}};
  const std::string enemy = some_hero(view, hero.at("side"), false, random);
  if (random.chance(0.3)) return {{"do", "siege"}, {"city", random.pick(cities)}};
  if (random.chance(0.7) || hero.at("skills").empty()) return {{"do", "attack"}, {"target", enemy}};
  return {{"do", "use"}, {"skill", hero.at("skills").front()}, {"target", enemy}};
}

Json field_report(const Json& view, const SeatId& seat, Random& random) {
  for (const Json& claim : view.at("claims")) {
    if (claim.at("target") != seat) continue;
    return {{"do", random.chance(0.5) ? "concede" : "deny_claim"}, {"target", claim.at("hero")}};
  }
  Json report{{"do", random.chance(0.3) ? "concede" : "claim_win"},
              {"target", some_hero(view, view.at("heroes").at(seat).at("side"), false, random)},
              {"tier", random.between(1, 3)}};
  if (random.chance(0.5)) report["done_ms"] = random.between(0, view.at("time_ms").get<int>());
  return report;
}

Json city_move(const std::string& city, Random& random) {
  constexpr std::array plain_verbs{"study", "trade", "buy_machine", "deposit", "withdraw", "entrench"};
  constexpr std::array buildings{"hall", "walls", "dwelling", "altar", "horde"};
  if (random.chance(0.3)) return {{"do", "recruit"}, {"city", city}, {"tier", 1}};
  if (random.chance(0.4)) return {{"do", "build"}, {"city", city}, {"building", random.pick(buildings)}};
  return {{"do", random.pick(plain_verbs)}, {"city", city}};
}

Json field_move(const Json& view, const Json& hero, Random& random) {
  switch (random.below(7)) {
    case 0:
      return {{"do", "take_star"}};
    case 1:
      return {{"do", "take_artifact"}};
    case 2:
      return {{"do", "move"}, {"tier", random.between(1, 2)}, {"to", "reserve"}};
    case 3:
      return {
          {"do", "give"}, {"what", "resource"}, {"target", some_hero(view, hero.at("side"), true, random)}};
    case 4:
      return {{"do", hero.at("work").is_null() ? "leave" : "abandon"}};
    default:
      return {{"do", "take_resource"}, {"mine", 1}};
  }
}

Json correction(const Json& view, const SeatId& seat, Random& random) {
  if (!view.at("claims").empty() && random.chance(0.5)) {
    const Json claim = random.pick(view.at("claims"));
    return {{"do", "settle_claim"},
            {"hero", claim.at("hero")},
            {"target", claim.at("target")},
            {"upheld", random.chance(0.5)}};
  }
  switch (random.below(10)) {
    case 0:
      return {{"do", "bench"}, {"hero", seat}, {"benched", random.chance(0.5)}};
    case 1:
      return {{"do", "change_side"}, {"hero", seat}, {"side", random.chance(0.5) ? "good" : "evil"}};
    case 2:
      return {{"do", "settle_battle"}, {"hero", seat}, {"winner", random.chance(0.5) ? Json(seat) : Json()}};
    case 3:
      return {{"do", "set_time_limit"}, {"seconds", view.at("time_ms").get<int>() / 1000 + 3}};
    case 4:
      if (random.chance(0.3)) return {{"do", "remove"}, {"hero", seat}};
      return {{"do", "refill_mine"}, {"mine", 1}, {"stock", 1}};
    case 5:
    case 6:
      if (view.at("timers").empty()) return {{"do", "retire_prop"}, {"prop", "star:1"}};
      return {{"do", "set_timer"},
              {"timer", random.pick(view.at("timers")).at("id")},
              {"seconds", random.between(0, 3)}};
    default:
      return {{"do", "correct_hero"}, {"hero", seat}, {"army", some_troops(random)}};
  }
}

std::vector<Json> every_move(const Json& view, const SeatId& seat, Random& random) {
  const Json& side = view.at("heroes").at(seat).at("side");
  const std::string city = some_own_city(view, side, random);
  const std::string enemy = some_hero(view, side, false, random);
  const char* skill = random.pick(side == "good" ? good_skills : evil_skills);
  std::vector<Json> moves{
      {{"do", "take_resource"}, {"mine", 1}},
      {{"do", "pick_skill"}, {"skill", skill}},
      {{"do", "move"}, {"tier", 1}, {"to", "reserve"}},
      {{"do", "give"}, {"what", "resource"}, {"target", some_hero(view, side, true, random)}},
      {{"do", "recruit"}, {"city", city}, {"tier", 1}},
      {{"do", "build"}, {"city", city}, {"building", "walls"}},
      {{"do", "siege"}, {"city", random.pick(cities)}},
      {{"do", "attack"}, {"target", enemy}},
      {{"do", "use"}, {"skill", skill}, {"target", enemy}},
      {{"do", "challenge"}, {"guardian", "troll"}},
      {{"do", "choose"}, {"tier", 1}}};
  for (const char* verb : {"concede", "claim_win", "deny_claim"}) {
    moves.push_back({{"do", verb}, {"target", enemy}});
  }
  for (const char* verb : {"take_artifact", "take_star", "abandon", "leave"}) moves.push_back({{"do", verb}});
  for (const char* verb : {"buy_machine", "study", "trade", "deposit", "withdraw", "return", "entrench"}) {
    moves.push_back({{"do", verb}, {"city", city}});
  }
  return moves;
}

std::vector<Json> every_proclamation(const Json& view, Random& random) {
  const Json agenda = view.value("agenda", Json::array());
  const Json id = agenda.empty() ? Json("none") : random.pick(agenda).at("id");
  const int soon = view.at("time_ms").get<int>() / 1000 + random.between(1, 5);
  const Json haste{{"kind", "work"}, {"factor", 0.5}};
  const Json effect = random.chance(0.5) ? haste : Json{{"kind", "truce"}};
  return {{{"do", "proclaim"}, {"title", "News"}, {"effect", effect}, {"seconds", 2}, {"at_seconds", soon}},
          {{"do", "change_proclamation"}, {"proclamation", id}, {"title", "Other news"}, {"seconds", 3}},
          {{"do", "cancel_proclamation"}, {"proclamation", id}},
          {{"do", "end_proclamation"}, {"proclamation", id}}};
}

std::vector<Json> every_ruling(const Json& view, const SeatId& seat, Random& random) {
  const char* side = random.chance(0.5) ? "good" : "evil";
  const Json timer = view.at("timers").empty() ? Json("time_limit") : random.pick(view.at("timers")).at("id");
  std::vector<Json> rulings{
      {{"do", "correct_hero"}, {"hero", seat}, {"army", {nullptr, random.between(0, 5), 0, 0, 0}}},
      {{"do", "correct_city"}, {"city", random.pick(cities)}, {"owner", side}},
      {{"do", "refill_mine"}, {"mine", 1}, {"stock", 2}},
      {{"do", "set_timer"}, {"timer", timer}, {"shift", random.between(-2, 2)}},
      {{"do", "settle_battle"}, {"hero", seat}, {"winner", random.chance(0.5) ? Json(seat) : Json()}},
      {{"do", "settle_claim"},
       {"hero", seat},
       {"target", some_hero(view, side, true, random)},
       {"upheld", true}},
      {{"do", "bench"}, {"hero", seat}, {"benched", random.chance(0.7)}},
      {{"do", "remove"}, {"hero", seat}},
      {{"do", "change_side"}, {"hero", seat}, {"side", side}},
      {{"do", "set_time_limit"}, {"seconds", view.at("time_ms").get<int>() / 1000 + 30}},
      {{"do", "retire_prop"}, {"prop", "star:1"}}};
  for (Json& ruling : rulings) ruling["reason"] = "a slip";
  for (const Json& ruling : every_proclamation(view, random)) rulings.push_back(ruling);
  rulings.push_back({{"do", "set_rules"}, {"rules", {{"flee", random.chance(0.5)}}}, {"merge", true}});
  rulings.push_back(about_a_guardian("add_guardian", random));
  rulings.push_back(about_a_guardian("change_guardian", random));
  rulings.push_back({{"do", "remove_guardian"}, {"guardian", "troll"}});
  for (const char* verb : {"deal", "start", "pause", "resume", "end", "confirm_victory"}) {
    rulings.push_back({{"do", verb}});
  }
  return rulings;
}

bool has_only(const Json& object, const std::set<std::string>& keys) {
  for (const auto& item : object.items()) {
    if (!keys.contains(item.key())) return false;
  }
  return true;
}

class HeroesDriver final : public Driver {
 public:
  const Ruleset& ruleset() const override { return heroes::ruleset(); }

  Json house_rules(Random& random) const override {
    Json rules{{"flee", random.chance(0.3)},
               {"table_dice", random.chance(0.3)},
               {"confirm_victory", random.chance(0.3)},
               {"field_fights", random.chance(0.5)},
               {"badge_codes", random.chance(0.15)},
               {"props", {{"mine_stock", random.between(1, 6)}}}};
    for (const char* timer : {"build", "study", "trade", "respawn", "respawn_altar", "question",
                              "theft_truce", "spying_truce", "shadows", "light", "claim"}) {
      rules["seconds"][timer] = random.between(1, 4);
    }
    rules["seconds"]["grace"] = random.between(0, 1);
    return rules;
  }

  std::vector<Json> opening(const std::vector<SeatId>& seats, Random& random) const override {
    std::vector<Json> commands{{{"do", "deal"}, {"good_home", "west"}}};
    for (std::size_t index = 0; index < seats.size(); ++index) {
      const bool good = index % 2 == 0;
      commands.front()["sides"][seats[index]] = good ? "good" : "evil";
      commands.push_back({{"do", "correct_hero"},
                          {"hero", seats[index]},
                          {"army", some_troops(random)},
                          {"resources", {{"raw", 1}}},
                          {"skills", Json::array({random.pick(good ? good_skills : evil_skills)})},
                          {"reason", "armed"}});
    }
    commands.push_back({{"do", "correct_city"},
                        {"city", random.chance(0.5) ? "west" : "east"},
                        {"store", {{"raw", 3}}},
                        {"buildings", {{"guild", 1}, {"market", 1}, {"smithy", 1}}},
                        {"reason", "built"}});
    if (random.chance(0.5)) commands.push_back(about_a_guardian("add_guardian", random));
    commands.push_back({{"do", "start"}});
    return commands;
  }

  bool awaits(const Json& view, const SeatId& seat) const override {
    const Json& hero = view.at("heroes").at(seat);
    return hero.at("in_battle") == true || hero.at("status") == "defeated";
  }

  Json move(const Json& view, const SeatId& seat, Random& random) const override {
    const Json& hero = view.at("heroes").at(seat);
    const Json& battle = view.at("battle");
    if (!battle.is_null() && !battle.at("question").is_null()) {
      return answer_to(battle.at("question"), random);
    }
    const std::string city = some_own_city(view, hero.at("side"), random);
    if (hero.at("out_of_play") == true) return {{"do", "return"}, {"city", city}};
    if (view.at("rules").at("field_fights") == true && random.chance(0.2))
      return field_report(view, seat, random);
    if (random.chance(0.3)) return fight_move(view, hero, random);
    return random.chance(0.5) ? city_move(city, random) : field_move(view, hero, random);
  }

  Json ruling(const Json& view, const SeatId& seat, Random& random) const override {
    if (view.at("victory_pending") == true) return {{"do", "confirm_victory"}};
    if (view.at("phase") == "lobby") return {{"do", "deal"}};
    if (random.chance(0.2)) return random.pick(every_proclamation(view, random));
    Json command = correction(view, seat, random);
    command["reason"] = "a slip";
    return command;
  }

  SampleCommands sample_commands(const Json& view, const SeatId& seat, Random& random) const override {
    return {every_move(view, seat, random), every_ruling(view, seat, random)};
  }

  bool is_secret(const Json& command) const override {
    static const std::set<std::string> seen_by_the_enemy{
        "attack", "siege", "use", "choose", "return", "concede", "claim_win", "deny_claim", "challenge"};
    return !seen_by_the_enemy.contains(command.at("do").get<std::string>());
  }

  void check_secrets(const Json& view, const Viewer& viewer) const override {
    static const std::set<std::string> public_keys{"name",        "number", "side",
                                                   "out_of_play", "status", "owner"};
    const bool plays =
        viewer.kind == Viewer::Kind::seat && view.at("heroes").at(viewer.id).at("status") != "removed";
    const Json side = plays ? view.at("heroes").at(viewer.id).at("side") : Json();
    for (const auto& [id, hero] : view.at("heroes").items()) {
      if (id == viewer.id || (!side.is_null() && hero.at("side") == side)) continue;
      require(has_only(hero, public_keys) && hero.at("status") != "respawning",
              "an enemy's secrets are in view");
    }
    for (const Json& city : view.at("cities")) {
      const bool is_own = !side.is_null() && city.at("owner") == side;
      require(is_own || has_only(city, public_keys), "a foreign city's secrets are in view");
    }
    for (const Json& claim : view.value("claims", Json::array())) {
      require(claim.at("hero") == viewer.id || claim.at("target") == viewer.id, "another's claim is in view");
    }
    for (const char* key : {"mines", "field", "timers", "battles", "pending_winner", "agenda"}) {
      require(!view.contains(key), "what only the referee may see is in view");
    }
  }
};

}  // namespace

const Driver& heroes_driver() {
  static const HeroesDriver driver;
  return driver;
}

}  // namespace heraldo::host
