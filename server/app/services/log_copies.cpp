#include "app/services/log_copies.hpp"

#include "app/http/responses.hpp"
#include "app/rulesets.hpp"
#include "app/services/field_plans.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "host/games/attachments.hpp"
#include "host/records/care.hpp"
#include "replay/free_text.hpp"
#include "roster/spelling.hpp"

namespace heraldo::app {
namespace {

constexpr std::size_t most_copies = 4;
constexpr std::chrono::minutes life_of_a_copy{10};

replay::Labels labels_of(db::Store& store, const db::GameInfo& info, const host::PrivateRecords& records) {
  replay::Labels labels{info.name};
  for (const host::Seat& seat : records.seats) {
    labels.players[seat.id] = {host::public_name(records, seat), seat.number};
  }
  std::string plan = host::attachment(store, info.row, plan_attachment).value_or("");
  if (!plan.empty()) labels.attachments[plan_attachment] = std::move(plan);
  return labels;
}

// Whether a reason or a group, such as "The Brandts' car", has a surname that the labels leave out.
bool gives_away_a_surname(const replay::Log& log, const host::PrivateRecords& records) {
  replay::Log with_text;
  std::ranges::copy_if(log.lines, std::back_inserter(with_text.lines), [](const std::string& line) {
    return line.find(R"("reason":")") != std::string::npos || line.find(R"("group":")") != std::string::npos;
  });
  const roster::Words typed = roster::words_in(replay::without_free_text(with_text).erased);
  return std::ranges::any_of(records.seats, [&](const host::Seat& seat) {
    const roster::Words shown = roster::words_in(log.labels.players.at(seat.id).name);
    return std::ranges::any_of(roster::words_in(seat.name), [&](const std::string& word) {
      const bool is_particle = roster::is_one_of(word, "de|del|la|las|el|los|y|the|of");
      return !is_particle && !contains(shown, word) && (contains(typed, word) || contains(typed, word + "s"));
    });
  });
}

std::string as_played(const std::string& name, const std::string& saved, const Game& game) {
  return name == plan_attachment ? fitted_plan_json(saved, game) : saved;
}

bool has_grown(db::Store& store, const db::GameInfo& info, const replay::Log& log) {
  bool grown = false;
  store.read_entries(info.row, log.last() + 1, log.last() + 1,
                     [&](std::string_view /*line*/) { grown = true; });
  return grown;
}

}  // namespace

const LogCopy::Built& LogCopy::built() {
  const std::scoped_lock lock(building_);
  if (built_) return *built_;
  try {
    replay::Replay made = replay::build_replay(log_, ruleset_, as_played);
    std::string gzipped = gzip(made.whole);
    return built_.emplace(Built{std::move(made), std::move(gzipped)});
  } catch (const std::exception& error) {
    throw host::DamagedGame("This game cannot be replayed: " + shorten(error.what(), 300));
  }
}

std::shared_ptr<LogCopy> LogCopies::of(const db::GameInfo& info) {
  db::Store& store = services_.host.store();
  const host::PrivateRecords records = host::load_records(store, info.row);
  replay::Log log{info.ruleset, labels_of(store, info, records)};
  const auto* kept = find_where(kept_, [&](const auto& each) { return each.first == info.id; });
  if (kept != nullptr && kept->second->log().labels == log.labels &&
      !has_grown(store, info, kept->second->log())) {
    return kept->second;
  }
  store.read_entries(info.row, 1, INT64_MAX, [&](std::string_view line) { log.lines.emplace_back(line); });
  if (records.general.details.first_names && gives_away_a_surname(log, records)) {
    log = replay::without_free_text(log).log;
  }
  auto copy = std::make_shared<LogCopy>(std::move(log), ruleset_named(info.ruleset));
  keep(info.id, copy);
  return copy;
}

void LogCopies::keep(const std::string& game, const std::shared_ptr<LogCopy>& copy) {
  std::erase_if(kept_, [&](const auto& each) { return each.first == game; });
  push_bounded(kept_, {game, copy}, most_copies);
  services_.loop.after(life_of_a_copy, [self = shared_from_this(), old = std::weak_ptr(copy)] {
    std::erase_if(self->kept_, [&](const auto& each) { return each.second == old.lock(); });
  });
}

}  // namespace heraldo::app
