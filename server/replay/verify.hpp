#pragma once

#include "core/narrator.hpp"
#include "replay/log_reader.hpp"
#include "replay/rules_check.hpp"

namespace heraldo::replay {

// Something that rests on a person's word, and that a reader of the log should know of.
struct ReportItem {
  EntryNumber entry = 0;
  GameTime time{};
  std::string text;
};

// What a sound log holds, and how much of it was proved.
struct Report {
  const Ruleset* ruleset = nullptr;
  int rules_version = 0;  // that of the log
  Phase phase{};
  GameTime length{};
  GameSummary summary;
  std::vector<Commitment> commitments;
  // Only in a log of other rules than the present ones. In any other it is damage.
  std::optional<RulesCheck::Mismatch> mismatch;
  int commands = 0;
  int proxy_commands = 0;  // a hero's, sent by the referee
  std::vector<ReportItem> typed_dice;
  std::vector<ReportItem> field_fights;
  std::vector<ReportItem> corrections;
};

// Checks the rules, the players and the last link. Throws DamagedLog at the first fault, and
// plain BadInput for a game of a ruleset that is not among these.
Report verify(const LogFile& file, const std::vector<const Ruleset*>& rulesets);

// The report for a person to read.
std::string report_text(const Report& report, const Log& log);

}  // namespace heraldo::replay
