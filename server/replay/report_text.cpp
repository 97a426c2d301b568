#include <iomanip>
#include <sstream>

#include "replay/verify.hpp"

namespace heraldo::replay {
namespace {

std::string clock_text(GameTime time) {
  const std::chrono::hh_mm_ss clock(time);
  std::ostringstream out;
  out << clock.hours().count() << ':' << std::setfill('0') << std::setw(2) << clock.minutes().count() << ':'
      << std::setw(2) << clock.seconds().count();
  return out.str();
}

std::string result_text(const Report& report) {
  const std::string time = clock_text(report.length);
  if (report.phase != Phase::ended) {
    return "none: the game is unfinished (" + name_of(report.phase) + ", at " + time + ")";
  }
  std::string outcome = report.summary.winner ? "won by " + *report.summary.winner : "no winner";
  if (report.summary.winner == "draw") outcome = "a draw";
  return outcome + " (" + report.summary.ending.value_or("ended") + ", at " + time + ")";
}

std::string dice_text(const Commitment& commitment) {
  const std::string count = std::to_string(commitment.dice);
  if (commitment.seed.empty()) return count + " not checked: the seed is not revealed until the game ends";
  return count + " checked, and each follows from the seed";
}

std::string rules_text(const Report& report) {
  const std::string commands = std::to_string(report.commands) + " commands decided again";
  if (report.rules_version == report.ruleset->version) return commands + ", with the same events";
  const std::string versions = "not checked under the log's own rules, which are version " +
                               std::to_string(report.rules_version) + ": this Heraldo has version " +
                               std::to_string(report.ruleset->version) + ", ";
  if (!report.mismatch) return versions + "under which all its commands give the same events";
  return versions + "and could not check the events from entry " + std::to_string(report.mismatch->entry) +
         " on (" + report.mismatch->cause + ")";
}

}  // namespace

std::string report_text(const Report& report, const Log& log) {
  std::ostringstream out;
  const auto row = [&](const std::string& label, const std::string& text) {
    out << std::left << std::setw(14) << label + ":" << text << '\n';
  };
  const auto list = [&](const char* label, const std::vector<ReportItem>& items, const char* caveat) {
    row(label, items.empty() ? "none" : std::to_string(items.size()) + caveat);
    for (const auto& [entry, time, text] : items) {
      out << "  entry " << entry << " at " << clock_text(time) << ": " << text << '\n';
    }
  };

  row("Game",
      log.labels.name + " (" + log.ruleset + ", " + std::to_string(log.labels.players.size()) + " players)");
  row("Chain", std::to_string(log.last) + " entries, unbroken");
  for (const Commitment& commitment : report.commitments) {
    const bool reopens = &commitment != report.commitments.data();
    if (reopens) row("Reopened", "in entry " + std::to_string(commitment.entry) + ", with a new seed");
    row("Seed hash", commitment.seed_hash);
    if (!commitment.seed.empty()) row("Seed", commitment.seed);
    row("Dice", dice_text(commitment));
  }
  row("Rules", rules_text(report));
  list("Typed dice", report.typed_dice, ", rolled by players: no seed can prove them");
  if (!report.field_fights.empty()) {
    list("Field fights", report.field_fights,
         ", fought with dice that were not the server's: no seed can prove them");
  }
  list("Corrections", report.corrections, ", on the referee's word");
  if (report.proxy_commands > 0) {
    row("By proxy", std::to_string(report.proxy_commands) + " commands that the referee sent for a hero");
  }
  row("Result", result_text(report));
  row("Last link", log.last_link());
  return out.str();
}

}  // namespace heraldo::replay
