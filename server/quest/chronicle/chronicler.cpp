#include "quest/chronicle/chronicler.hpp"

#include "core/lists.hpp"
#include "quest/json/events_json.hpp"
#include "quest/json/quest_game.hpp"

namespace heraldo::quest {
namespace {

// What a player's card counts. The highest count of each earns an award.
enum class Feat { steps, fights, strikes, wards, rescues, trades };
constexpr auto words(Feat /*tag*/) {
  return word_list("steps", "fights", "strikes", "wards", "rescues", "trades");
}

const State& state_of(const Game& game) {
  return dynamic_cast<const QuestGame&>(game).state();
}

template <class... E>
bool is_any_of(const Event& event) {
  return (std::holds_alternative<E>(event) || ...);
}

template <class... E>
bool holds_any_of(const Json& events) {
  return std::ranges::any_of(events, [](const Json& json) { return is_any_of<E...>(read_event(json)); });
}

class QuestChronicler final : public Chronicler {
 public:
  std::vector<std::string> sides() const override { return {name_of(Winner::players)}; }
  bool shows(const std::string& section) const override { return section != "can" && section != "chronicle"; }

  bool tells(const Json& json) const override {
    const Event event = read_event(json);
    return is_any_of<Joined, Removed, Paused, Resumed, Drew>(event) || tell_event(event).has_value();
  }

  // What the table saw: not the cards that went from deck to hand, or from hand to hand.
  bool is_known_to(const std::string& /*side*/, const Json& json, const Game& game) const override {
    return state_of(game).rules.open_hands || !is_any_of<Drew, Traded>(read_event(json));
  }

  Passage classify(const Json& events) const override {
    if (holds_any_of<Captured, Fell>(events)) return {"capture", true};
    if (holds_any_of<FightWon, FightLost, DragonStruck, ArmourPierced>(events)) return {"battle", true};
    if (holds_any_of<DragonFlew, Warded>(events)) return {"dragon", holds_any_of<DragonFlew>(events)};
    if (holds_any_of<Joined, Removed, Started, Ended>(events)) return {"game"};
    return {holds_any_of<Moved, Revealed, WizardMoved>(events) ? "road" : "cards"};
  }

  void follow(const Json& events, const Moment& moment, const Game& game, Passage& passage) override {
    for (const Json& json : events) {
      const Event event = read_event(json);
      count(event);
      note_turning_point(event, moment.time);
      if (const auto fight = fight_in(event, state_of(game))) {
        passage.battle = size_of(fights_);
        fights_.push_back(*fight);
        fights_.back()["time_ms"] = moment.time;
      }
    }
  }

  std::vector<Reading> measure(const Game& game, GameTime /*time*/) override {
    const State& state = state_of(game);
    int bearer = 0;
    int standing = 0;
    for (const Figure& figure : state.table.figures) {
      if (figure.id == FigureId::bearer) bearer = figure.space;
      if (figure.standing == Standing::free) ++standing;
    }
    int held = 0;
    for (const auto& [hero, hand] : state.hands) held += size_of(hand);
    const std::string players = name_of(Winner::players);
    return {{"race", players, bearer},
            {"race", name_of(Winner::dragon), state.table.dragon},
            {"hands", players, held},
            {"company", players, standing}};
  }

  Epilogue conclude(const Game& game) const override {
    const State& state = state_of(game);
    Epilogue epilogue{.contests = {words_of<Feat>.begin(), words_of<Feat>.end()},
                      .turning_points = turning_points_,
                      .battles = fights_};
    if (state.winner) epilogue.winner = name_of(*state.winner);
    if (state.ending) epilogue.ending = name_of(*state.ending);
    for (const Player& player : state.table.players) {
      HeroCard& card = epilogue.cards.emplace_back(HeroCard{player.hero, name_of(player.colour)});
      const auto counted = feats_.find(player.hero);
      for (const Feat feat : every<Feat>()) {
        card.figures[name_of(feat)] = counted != feats_.end() ? counted->second[feat] : 0;
      }
    }
    return epilogue;
  }

 private:
  void count(const Event& event) {
    if (const auto* began = std::get_if<TurnBegan>(&event)) {
      turn_of_ = began->hero;
    } else if (const auto* moved = std::get_if<Moved>(&event)) {
      if (moved->cause == Cause::step) feats_[turn_of_][Feat::steps] += std::abs(moved->to - moved->from);
    } else if (const auto* won = std::get_if<FightWon>(&event)) {
      for (const Pledge& pledge : won->pledges) ++feats_[pledge.hero][Feat::fights];
    } else if (const auto* struck = std::get_if<DragonStruck>(&event)) {
      ++feats_[struck->hero][Feat::strikes];
    } else if (const auto* warded = std::get_if<Warded>(&event)) {
      feats_[warded->hero][Feat::wards] += warded->steps;
    } else if (const auto* traded = std::get_if<Traded>(&event)) {
      ++feats_[traded->hero][Feat::trades];
    } else if (is_any_of<Rescued, Ransomed>(event)) {
      ++feats_[turn_of_][Feat::rescues];
    }
  }

  // The first of each kind.
  void note_turning_point(const Event& event, GameTime time) {
    const auto note = [&](const char* kind, SeatId hero) {
      if (find_where(turning_points_, [&](const TurningPoint& point) { return point.kind == kind; })) return;
      turning_points_.push_back({.kind = kind, .time = time, .hero = std::move(hero)});
    };
    if (is_any_of<DragonFlew>(event)) note("dragon_woke", "");
    if (is_any_of<Fell>(event)) note("first_fall", "");
    if (const auto* opened = std::get_if<DoorOpened>(&event)) note("door", opened->hero);
    if (const auto* pierced = std::get_if<ArmourPierced>(&event)) note("armour", pierced->hero);
    if (const auto* struck = std::get_if<DragonStruck>(&event)) note("strike", struck->hero);
  }

  std::optional<Json> fight_in(const Event& event, const State& state) const {
    const auto record = [&](const CardId& enemy, bool won, const std::vector<SeatId>& heroes) {
      return Json{{"enemy", enemy},
                  {"strength", state.pack().adventure(enemy).value},
                  {"won", won},
                  {"heroes", heroes}};
    };
    if (const auto* lost = std::get_if<FightLost>(&event)) return record(lost->enemy, false, {turn_of_});
    const auto* won = std::get_if<FightWon>(&event);
    if (won == nullptr) return std::nullopt;
    std::vector<SeatId> heroes;
    heroes.reserve(won->pledges.size());
    for (const Pledge& pledge : won->pledges) heroes.push_back(pledge.hero);
    return record(won->enemy, true, heroes);
  }

  SeatId turn_of_;
  std::map<SeatId, ByWord<Feat, int>> feats_;
  std::vector<TurningPoint> turning_points_;
  Json fights_ = Json::array();
};

}  // namespace

std::unique_ptr<Chronicler> make_chronicler() {
  return std::make_unique<QuestChronicler>();
}

}  // namespace heraldo::quest
