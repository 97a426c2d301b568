#include "tests/host/journal_model.hpp"

#include "host/records/secrets.hpp"
#include "tests/host/violation.hpp"

namespace heraldo::host {
namespace {

// These change only the private records, which are kept outside the journal. Nothing follows an ended game's
// last link.
bool leaves_no_entry(const Json& command, const Json& last_entry) {
  static const std::set<std::string> noted{"rename", "lend", "sign_out"};
  static const std::set<std::string> never_logged{
      "call",        "check_in", "report_safe", "announce",    "close_call", "reopen_call", "answer_arrival",
      "renew_codes", "stop_all", "all_clear",   "set_details", "set_care",   "share_roll"};
  const auto verb = command.at("do").get<std::string>();
  return noted.contains(verb) ? is_kind(last_entry, "reveal") : never_logged.contains(verb);
}

}  // namespace

void JournalModel::catch_up(Harness& harness) {
  for (std::string& line : harness.journal(std::ssize(lines_) + 1)) {
    Json entry = Json::parse(line);
    require(entry.at("entry") == lines_.size() + 1, "the journal skips a number");
    require(entry.at("prev") == (lines_.empty() ? chain_start : sha256_hex(lines_.back())),
            "the chain is broken");
    lines_.push_back(std::move(line));
    take_in(std::move(entry));
  }
}

void JournalModel::take_in(Json entry) {
  if (entry.contains("id") && (is_first_logging(entry) || !is_kind(entry, "command"))) {
    const Sending sending{entry.at("by").get<std::string>(), entry.at("id").get<std::string>()};
    require(logged_.emplace(sending, entries_.size()).second, "a command is in the journal twice");
  }
  for (const Json& die : entry.value("dice", Json::array())) {
    const DieKey key{entry.at("origin").get<EntryNumber>(), die.at("purpose").get<std::string>(),
                     die.at("ordinal").get<int>(), die.at("sides").get<int>()};
    const int rolled = die.at("face").get<int>();
    require(faces_.emplace(key, rolled).first->second == rolled, "a die changed its face");
  }
  entries_.push_back(std::move(entry));
}

void JournalModel::note_ack(Harness& harness, const std::string& by, const Json& command) {
  const Sending sending{by, command.at("id").get<std::string>()};
  acknowledged_.insert(sending);
  catch_up(harness);
  const auto logged = logged_.find(sending);
  if (logged == logged_.end() && leaves_no_entry(command, entries_.back())) unlogged_.insert(sending);
  if (unlogged_.contains(sending)) {
    return require(harness.has_receipt_on_disk(by, sending.second),
                   "a command was acknowledged and has no receipt");
  }
  require(logged != logged_.end(), "a command was acknowledged and is not in the journal");
  const Json& entry = entries_[logged->second];
  const Json verb = command.at("do") == "add_hero" ? Json("join") : command.at("do");
  require(entry.at("command").at("do") == verb, "the journal has another command under that id");
  require(!command.contains("expires_ms") || entry.at("time_ms") <= command.at("expires_ms"),
          "a command counted after it had expired");
}

bool JournalModel::was_acknowledged(const std::string& by, const Json& command) const {
  return acknowledged_.contains({by, command.at("id").get<std::string>()});
}

void JournalModel::check_nothing_unacknowledged() const {
  for (const auto& [sending, index] : logged_) {
    require(acknowledged_.contains(sending), "a command that was turned down is in the journal");
  }
}

void JournalModel::check_nothing_rewritten(Harness& harness) const {
  require(harness.journal() == lines_, "a line of the journal was changed or lost");
}

int JournalModel::face(EntryNumber origin, const Die& die) const {
  const auto logged = faces_.find({origin, std::string(die.purpose), die.ordinal, die.sides});
  require(logged != faces_.end(), "the surviving commands roll a die that was never logged");
  return logged->second;
}

}  // namespace heraldo::host
