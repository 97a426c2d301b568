#include "replay/replay.hpp"

#include "replay/series.hpp"
#include "replay/story.hpp"
#include "replay/summary.hpp"
#include "replay/voided_play.hpp"

namespace heraldo::replay {
namespace {

// The time of each entry in force. It never runs back, though a timer may be dated before the entry that
// set it off.
std::vector<GameTime> step_times(const host::Timeline& timeline) {
  std::vector<GameTime> times;
  GameTime latest{};
  for (const auto& entry : timeline.in_force()) {
    latest = std::max(latest, entry.time);
    times.push_back(latest);
  }
  if (times.empty()) throw BadInput("the journal is empty");
  return times;
}

}  // namespace

Replay build_replay(const Log& log, const Ruleset& ruleset, const AttachmentAsPlayed& as_played) {
  const host::Timeline timeline(ruleset, log.journal());
  const std::vector<GameTime> times = step_times(timeline);
  const std::unique_ptr<Narrator> narrator = ruleset.make_narrator();
  ViewHistory views(*narrator, times.size());
  Story story(*narrator, log.labels, timeline);
  VoidedPlay voided_play(timeline);
  Series series;

  std::unique_ptr<Game> game = ruleset.blank_game();
  std::size_t step = 0;
  timeline.read(1, log.last, [&](const Entry& entry) {
    if (!timeline.is_in_force(entry.number)) return story.add_other(entry, voided_play.follow(entry, *game));
    const std::unique_ptr<Game> earlier = step == 0 ? nullptr : game->clone();
    const GameTime time = times[step++];
    entry.fold_into(*game);
    views.add_step(entry.number, time, *game, earlier.get());

    const Decision& decision = *entry.as<Decision>();
    StoryTags tags = narrator->tags_for(decision.events);
    narrator->follow(decision.events, {time, decision.ref}, *game, tags);
    story.add_in_force(entry, time, tags, *game);
    const bool is_due = step == times.size() || series.is_due(time, times[step], times.back());
    if (is_due) series.add(time, narrator->measure(*game, time));
  });

  const GameSummary game_summary = narrator->summarise(*game);
  const Json summary = write_summary(log, timeline, game_summary, times.back());
  auto attachments = log.labels.attachments;
  for (auto& [name, body] : attachments) {
    if (as_played) body = as_played(name, body, *game);
  }
  // Once, since each keyframe would repeat them.
  const Json icons = view_of(*game, Viewer::referee(), times.back()).value("icons", Json());
  JsonWriter out;
  out.object([&] {
    out.field("version", replay_version);
    out.field("summary", summary);
    out.field("sides", narrator->sides());
    out.field("attachments", attachments);
    if (!icons.is_null()) out.field("icons", icons);
    out.field("battles", game_summary.battles);
    out.field("series", series);
    views.write(out);
    out.field("story", std::move(story).finish());
  });
  return {json_text(summary), out.finish()};
}

}  // namespace heraldo::replay
