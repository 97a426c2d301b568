#include "replay/verify.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "host/journal/entry_json.hpp"

namespace heraldo::replay {
namespace {

class Verifier {
 public:
  Verifier(const LogFile& file, const Ruleset& ruleset, int rules_version)
      : file_(file),
        rules_(ruleset, file.log, file.dice),
        narrator_(ruleset.make_narrator()),
        report_{.ruleset = &ruleset, .rules_version = rules_version, .commitments = file.commitments} {}

  void add(std::string_view line) {
    const Entry entry = host::parse_entry(line);
    check_secrecy(entry);
    try {
      rules_.add(entry, line);
    } catch (const std::exception&) {
      throw_on_mismatch();
      throw;
    }
    throw_on_mismatch();
    if (entry.is<Decision>()) report_.length = entry.time;
    add_to_report(entry);
  }

  Report finish() && {
    rules_.finish();
    throw_on_mismatch();
    report_.phase = rules_.game().phase();
    if (report_.phase == Phase::ended && file_.commitments.back().seed.empty()) {
      throw file_.fault(file_.log.last, "the log is cut short after it: the seed is never revealed");
    }
    if (joined_.size() != file_.log.labels.players.size()) {
      throw file_.fault(0, "it names a player who never joined");
    }
    report_.mismatch = rules_.mismatch();
    report_.summary = narrator_->summarise(rules_.game());
    return std::move(report_);
  }

 private:
  // Other rules may rightly have decided otherwise.
  void throw_on_mismatch() const {
    const auto& mismatch = rules_.mismatch();
    if (mismatch && report_.rules_version == report_.ruleset->version) {
      throw file_.fault(mismatch->entry, mismatch->cause);
    }
  }

  // A game that is restored from a backup reveals its seed early, and commits to another at once.
  void check_secrecy(const Entry& entry) const {
    if (!entry.is<host::RevealEntry>() || rules_.game().phase() == Phase::ended) return;
    if (std::ranges::count(file_.commitments, entry.number + 1, &Commitment::entry) == 0) {
      throw BadInput("the seed is revealed before the end of the game");
    }
  }

  void add_to_report(const Entry& entry) {
    const auto* sent = entry.as<SentCommand>();
    const CommandEntry* original = entry.as_original_command();
    if (sent == nullptr || (entry.is<CommandEntry>() && original == nullptr)) return;
    const GameCommand& command = sent->command;
    if (is_correction(entry)) {
      report_.corrections.push_back({entry.number, entry.time, correction_text(entry, command)});
    }
    if (original == nullptr) return;
    ++report_.commands;
    if (command.verb == "join") {
      if (!file_.log.labels.players.contains(command.seat)) {
        throw file_.fault(0,
                          "it does not name the player who joins in entry " + std::to_string(entry.number));
      }
      joined_.insert(command.seat);
    } else if (command.by_referee && !command.seat.empty()) {
      ++report_.proxy_commands;
    }
    for (const auto& [hero, face] : narrator_->typed_dice(original->events)) {
      report_.typed_dice.push_back(
          {entry.number, entry.time, named(hero) + " typed " + std::to_string(face)});
    }
    if (const auto fight = narrator_->reported_fight(original->events)) {
      report_.field_fights.push_back(
          {entry.number, entry.time, named(fight->loser) + " lost to " + named(fight->winner)});
    }
  }

  std::string named(const SeatId& seat) const {
    const auto player = file_.log.labels.players.find(seat);
    return player != file_.log.labels.players.end() ? player->second.name : Json(seat).dump();
  }

  // Values are quoted as JSON, so that no text of the log can pass for a line of the report.
  std::string correction_text(const Entry& entry, const GameCommand& command) const {
    std::string text = is_label(command.verb) ? command.verb : Json(command.verb).dump();
    for (const auto& [key, value] : command.fields.items()) {
      if (key == "reason" || !is_label(key)) continue;
      const bool is_player = value.is_string() && file_.log.labels.players.contains(value.get<SeatId>());
      text += " " + key + "=" + (is_player ? named(value.get<SeatId>()) : shorten(value.dump(), 120));
    }
    if (const auto* voiding = entry.as<VoidEntry>(); voiding != nullptr && !voiding->effect.dropped.empty()) {
      text += " (with it fall entries " + Json(voiding->effect.dropped).dump() + ")";
    }
    return text + ", because " + command.fields.value("reason", Json("")).dump();
  }

  const LogFile& file_;
  RulesCheck rules_;
  std::unique_ptr<Narrator> narrator_;
  Report report_;
  std::set<SeatId> joined_;
};

}  // namespace

Report verify(const LogFile& file, const std::vector<const Ruleset*>& rulesets) {
  if (file.log.last < creation_entry) throw file.fault(file.log.last, "the log is cut short after it");
  const auto creation = std::get<CommandEntry>(host::parse_entry(file.log.line(creation_entry)).body);
  if (creation.ruleset != file.log.ruleset) {
    throw file.fault(0, "its ruleset is not that of entry 2, which is " + shorten(creation.ruleset, 40));
  }
  const auto* ruleset =
      find_where(rulesets, [&](const Ruleset* each) { return each->name == creation.ruleset; });
  if (ruleset == nullptr) {
    throw BadInput("this is a game of " + shorten(creation.ruleset, 40) +
                   ", which this Heraldo does not know");
  }
  Verifier verifier(file, **ruleset, creation.rules_version);
  // The lines are parsed anew: a void needs dice that are logged after it, and kept entries would fill the
  // memory.
  EntryNumber number = 0;
  file.log.read(1, file.log.last,
                [&](std::string_view line) { file.blame(++number, [&] { verifier.add(line); }); });
  Report report = std::move(verifier).finish();

  if (file.log.last_link() != file.claimed_link) {
    throw file.fault(file.log.last, "its hash is not the `last_link` of the header on line " +
                                        std::to_string(file.places->line_of(0)) +
                                        ": one of the two was altered, or the chain was hashed again");
  }
  return report;
}

}  // namespace heraldo::replay
