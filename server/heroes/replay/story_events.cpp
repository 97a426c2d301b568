#include "heroes/replay/story_events.hpp"

#include "heroes/events/event.hpp"

namespace heraldo::heroes {
namespace {

template <class... E>
bool is_any_of(const Json& event) {
  const auto& type = event.at("type").get_ref<const std::string&>();
  return ((type == tag_of<E>) || ...);
}

template <class... E>
const Json* first_of(const Json& events) {
  return find_where(events, is_any_of<E...>);
}

}  // namespace

bool belongs_in_story(const Json& event) {
  return !is_any_of<RulesSet, PropsLaid, Paid, VisitBegan, VisitEnded, GraceBegan, GraceEnded, TruceBegan,
                    CooldownBegan, QuestionAsked, QuestionClosed, DeployChosen, Deployed, SkillRolled,
                    BonusesCounted, DieRolled, TroopsLost, BattleEnded, ProclamationPlanned,
                    ProclamationCancelled, FightConceded>(event);
}

bool is_known_to_side(const State& state, Side side, const Json& event) {
  if (is_any_of<Joined, SidesDealt, Started, Paused, Resumed, TimeLimitSet, VictoryWithdrawn, Ended,
                SideChanged, CityFell, LeftPlay, BackInPlay, Proclaimed, ProclamationEnded, GuardianAdded,
                GuardianChanged, GuardianRemoved, GuardianFell, GuardianReturned>(event)) {
    return true;
  }
  if (is_any_of<CityCorrected>(event)) return state.cities[event.at("city").get<CityId>()].owner == side;
  const auto is_of_side = [&](const char* key) {
    const HeroId id = event.value(key, "");
    // Both fighters see the whole account of their battle, but a guardian's is only its challenger's.
    const bool is_in_account = is_any_of<Terrified, RegimentSacrificed, DeadRaised>(event);
    if (is_in_account && id.starts_with(guardian_prefix)) {
      const Guardian* guardian = state.find_guardian(key_of_guardian(id));
      return guardian != nullptr && guardian->battle &&
             state.hero(guardian->battle->attacker.hero).side == side;
    }
    const Hero* hero = state.find_hero(id);
    if (hero == nullptr) return false;
    return hero->side == side || (is_in_account && !(hero->battle && hero->battle->guardian_name));
  };
  return is_of_side("hero") || is_of_side("target");
}

StoryTags tags_for_events(const Json& events) {
  if (first_of<CityStormed>(events) != nullptr) return {"capture", true};
  if (const Json* began = first_of<BattleBegan>(events)) {
    return {began->at("city").is_null() ? "battle" : "siege", true};
  }
  if (first_of<FightConceded>(events) != nullptr) return {"battle", true};
  if (first_of<QuestionClosed, BattleDecided, BattleCalledOff, WinClaimed, ClaimMatched, ClaimDenied,
               ClaimUnanswered, ClaimDropped>(events) != nullptr) {
    return {"battle"};
  }
  if (first_of<Robbed, Spied, Shadowed, Frozen, Parleyed, TruceEnded, CooldownEnded>(events) != nullptr) {
    return {"skill"};
  }
  if (first_of<RulesSet, Joined, SidesDealt, Started, Ended, VictoryClaimed>(events) != nullptr) {
    return {"game"};
  }
  if (first_of<Proclaimed>(events) != nullptr) return {"game", true};
  if (first_of<ProclamationPlanned, ProclamationCancelled, ProclamationEnded>(events) != nullptr)
    return {"game"};
  if (first_of<SkillLearnt>(events) != nullptr) return {"skill"};
  const bool in_city =
      first_of<Paid, WorkFinished, WorkLost, Deposited, Withdrew, Entrenched, RespawnBegan, BackInPlay>(
          events) != nullptr;
  return {in_city ? "city" : "field"};
}

}  // namespace heraldo::heroes
