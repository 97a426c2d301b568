#include "host/redo.hpp"

#include <algorithm>

namespace heraldo::host {
namespace {

using Cues = std::vector<Script::Cue>;

// The last command in force that stands as it is: the timers after it are fired again.
const Timeline::LiveEntry& last_untouched(const Timeline& timeline, const Cues& before, const Cues& after) {
  const auto [was, is] = std::ranges::mismatch(before, after);
  EntryNumber first_touched = timeline.last() + 1;
  if (was != before.end()) first_touched = was->origin;
  if (is != after.end()) first_touched = std::min(first_touched, is->origin);
  const auto& live = timeline.live();
  const auto found = std::find_if(live.rbegin(), live.rend(), [&](const Timeline::LiveEntry& entry) {
    return entry.is_command && entry.origin < first_touched;
  });
  if (found == live.rend()) throw std::logic_error("the creation of a game cannot be taken back");
  return *found;
}

std::set<EntryNumber> origins_in_force_after(const Timeline& timeline, EntryNumber keep) {
  std::set<EntryNumber> origins;
  const auto& live = timeline.live();
  for (auto entry = live.rbegin(); entry->number > keep; ++entry) {
    if (entry->is_command) origins.insert(entry->origin);
  }
  return origins;
}

// A copy of the game for every step of a long tail would fill the memory.
void add_step(std::vector<Playhead::Step>& tail, Playhead::Step step) {
  constexpr std::size_t steps_between_games = 256;
  if (tail.size() % steps_between_games != 0) tail.back().game.reset();
  tail.push_back(std::move(step));
}

}  // namespace

Redo redo(const Timeline& timeline, const Entry& amendment, const DiceBag& dice) {
  Script amended = timeline.script();
  amended.add(amendment);
  const Cues cues = amended.survivors();
  const Timeline::LiveEntry& kept = last_untouched(timeline, timeline.script().survivors(), cues);
  const std::shared_ptr<const Game> kept_game = timeline.game_after(kept.number);
  Redo result{.revision = {.keep = kept.number}, .kept_game = kept_game, .end = {kept_game, kept.time}};

  std::map<EntryNumber, Entry> originals;
  timeline.read(kept.origin + 1, timeline.last(), [&](Entry entry) {
    if (entry.is_original_command()) originals.emplace(entry.number, std::move(entry));
  });
  const auto list_in = [&](std::vector<EntryNumber>& list, EntryNumber origin) {
    list.push_back(origin);
    result.commands[origin] = originals.at(origin);
  };
  const auto pass_time = [&](GameTime until) {
    const auto origin_of = [&](const Ref& ref) { return timeline.origin_of(ref); };
    while (auto step = result.end.advance(until, dice, origin_of)) add_step(result.tail, std::move(*step));
  };

  std::set<EntryNumber> were_in_force = origins_in_force_after(timeline, kept.number);
  for (auto cue = std::ranges::upper_bound(cues, kept.origin, {}, &Script::Cue::origin); cue != cues.end();
       ++cue) {
    pass_time(cue->time);
    auto step = result.end.decide(originals.at(cue->origin), dice);
    const bool was_in_force = were_in_force.erase(cue->origin) > 0;
    if (step) {
      add_step(result.tail, std::move(*step));
      if (!was_in_force) list_in(result.revision.restored, cue->origin);
    } else if (was_in_force) {
      list_in(result.revision.dropped, cue->origin);
      result.refusals[cue->origin] = step.refusal();
    }
  }
  for (const EntryNumber origin : were_in_force) list_in(result.revision.voided, origin);

  const bool rewinds = amendment.order.verb == "rewind";
  pass_time(rewinds ? amendment.order.fields.at("time_ms").get<GameTime>() : amendment.moment.time);
  return result;
}

}  // namespace heraldo::host
