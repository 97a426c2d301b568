#include "app/services/sightings.hpp"

namespace heraldo::app {
namespace {

// People walk on while game time stands still, or goes back.
bool jumps_the_clock(const host::Entry& entry, const host::CommandHistory& history) {
  if (const auto* voiding = entry.as<host::VoidEntry>()) {
    const auto* target = std::get_if<host::EntryNumber>(&voiding->target);
    return target == nullptr || history.is_void(*target);
  }
  const auto* sent = entry.as_original_command();
  return sent != nullptr && (sent->command.verb == "pause" || sent->command.verb == "resume");
}

}  // namespace

void Sightings::catch_up(const host::Timeline& timeline) {
  timeline.read(read_ + 1, timeline.last(), [&](const host::Entry& entry) {
    if (jumps_the_clock(entry, timeline.history())) {
      clock_has_jumped_ = true;
      clocks_set_.clear();
      last_.clear();
    }
    const auto* act = entry.as_original_command();
    if (act != nullptr && !act->command.seat.empty()) note(*act, entry.time);
    read_ = entry.number;
  });
}

void Sightings::note(const host::CommandEntry& act, GameTime arrived) {
  const SeatId& hero = act.command.seat;
  const std::string place = place_of(act.command);
  // Whoever acts for a hero may be anywhere, and may have been told of it long after.
  const auto time = act.by == hero ? time_of(hero, arrived, act.command.done) : std::nullopt;
  if (!time) {
    last_.erase(hero);
    return;
  }
  if (act.command.verb == "attack") note_meeting(act, *time);
  if (place.empty()) return;
  const Sighting seen{act.origin, hero, act.command.verb, place, *time};
  if (const auto before = last_.find(hero); before != last_.end() && before->second.place != place) {
    runs_.push_back({act.origin, before->second, seen, {}, std::chrono::abs(*time - before->second.at_ms)});
  }
  last_[hero] = seen;
}

std::optional<GameTime> Sightings::time_of(const SeatId& hero, GameTime arrived,
                                           std::optional<GameTime> said_done) {
  if (!said_done) {
    clocks_set_.try_emplace(hero, arrived);
    return arrived;
  }
  if (*said_done == GameTime(0)) return std::nullopt;
  if (!clock_has_jumped_) return std::min(*said_done, arrived);
  // A phone that was out of reach has missed the jump, and its clock is wrong.
  const auto set = clocks_set_.find(hero);
  const bool is_sound = set != clocks_set_.end() && *said_done >= set->second && *said_done <= arrived;
  return is_sound ? said_done : std::nullopt;
}

std::string Sightings::place_of(const GameCommand& command) {
  const Json& fields = command.fields;
  if (fields.contains("city")) return "city:" + fields.at("city").get<std::string>();
  if (fields.contains("mine")) return "mine:" + std::to_string(fields.at("mine").get<int>());
  // A star or an artifact is known by its code, and lies where the plan has it only until it is first taken.
  const std::string kind = command.prop.substr(0, command.prop.find(':'));
  return command.verb == "take_" + kind && props_taken_.insert(command.prop).second ? command.prop : "";
}

// A fight has no place of its own, and the target may have run as fast as the attacker.
void Sightings::note_meeting(const host::CommandEntry& attack, GameTime time) {
  const auto own = last_.find(attack.command.seat);
  const auto other = last_.find(attack.command.fields.value("target", ""));
  if (own == last_.end() || other == last_.end()) return;
  const GameTime both =
      std::chrono::abs(time - own->second.at_ms) + std::chrono::abs(time - other->second.at_ms);
  runs_.push_back({attack.origin, own->second, other->second, time, both});
}

}  // namespace heraldo::app
