#include "app/services/stored_log.hpp"

#include "app/http/responses.hpp"
#include "app/services/field_plans.hpp"
#include "core/lists.hpp"
#include "host/games/attachments.hpp"
#include "host/records/care.hpp"
#include "roster/spelling.hpp"

namespace heraldo::app {
namespace {

// A reader keeps the write-ahead log from being emptied, so none stays for long.
constexpr replay::EntryNumber entries_per_reading = 2048;

host::JournalReader in_short_readings(const db::JournalFile& journal) {
  return [journal](replay::EntryNumber first, replay::EntryNumber last, const auto& visit) {
    for (; first <= last; first += entries_per_reading) {
      journal.read(first, std::min(last, first + entries_per_reading - 1), visit);
    }
  };
}

void add_words_left_out(std::set<std::string>& words, const std::string& name, const std::string& shown) {
  const roster::Words kept = roster::words_in(shown);
  for (const std::string& word : roster::words_in(name)) {
    const bool is_particle = roster::is_one_of(word, "de|del|la|las|el|los|y|the|of");
    if (!is_particle && !contains(kept, word)) words.insert(word);
  }
}

}  // namespace

StoredLog::StoredLog(db::Store& store, const db::GameInfo& info) {
  const db::JournalFile journal(store, info.row);
  log = {info.ruleset, {info.name}, journal.last(), in_short_readings(journal)};
  const host::PrivateRecords records = host::load_records(store, info.row);
  for (const host::Seat& seat : records.seats) {
    const std::string shown = host::public_name(records, seat);
    log.labels.players[seat.id] = {shown, seat.number};
    if (shown != seat.name) add_words_left_out(hidden_surnames, seat.name, shown);
  }
  std::string plan = host::attachment(store, info.row, plan_attachment).value_or("");
  if (!plan.empty()) log.labels.attachments[plan_attachment] = std::move(plan);
}

bool StoredLog::gives_away_a_surname() const {
  if (hidden_surnames.empty()) return false;
  const roster::Words typed = roster::words_in(replay::reasons_and_groups(log));
  return std::ranges::any_of(hidden_surnames, [&](const std::string& word) {
    return contains(typed, word) || contains(typed, word + "s");
  });
}

void StoredLog::demand_still_there() const {
  if (log.last > 0 && log.line(log.last).empty()) throw HttpError(404, "not_found", "There is no such game.");
}

}  // namespace heraldo::app
