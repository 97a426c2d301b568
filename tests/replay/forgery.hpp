#pragma once

#include <doctest/doctest.h>

#include "host/records/secrets.hpp"
#include "recording.hpp"

namespace heraldo::replay {

using Entries = std::vector<Json>;

// The log after a forger has changed its entries, and made the chain and the header fit them.
inline Log forged(const Log& log, const std::function<void(Entries&)>& change) {
  Entries entries;
  log.read(1, log.last, [&](std::string_view line) { entries.push_back(Json::parse(line)); });
  change(entries);
  Lines lines;
  for (Json& entry : entries) {
    entry["entry"] = lines.size() + 1;
    entry["prev"] = lines.empty() ? host::chain_start : host::sha256_hex(lines.back());
    lines.push_back(entry.dump());
  }
  return log_of(log.ruleset, log.labels, lines);
}

inline Log relabelled(Log log, Labels labels) {
  log.labels = std::move(labels);
  return log;
}

// The first entry whose line holds that text.
inline EntryNumber entry_with(const Log& log, std::string_view text) {
  for (EntryNumber number = 1; number <= log.last; ++number) {
    if (log.line(number).find(text) != std::string::npos) return number;
  }
  throw std::logic_error("no entry holds " + std::string(text));
}

inline std::string report_on(std::string_view text) {
  const LogFile file = read_text(text);
  return report_text(verify(file, both_rulesets()), file.log);
}

inline DamagedLog damage_in(std::string_view text) {
  try {
    report_on(text);
  } catch (const DamagedLog& damage) {
    return damage;
  }
  throw std::logic_error("the log was found sound");
}

inline bool says(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

}  // namespace heraldo::replay
