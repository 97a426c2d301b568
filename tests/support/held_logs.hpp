#pragma once

#include <sstream>

#include "replay/log_reader.hpp"

// Logs that are short enough to hold in memory.

namespace heraldo::replay {

using Lines = std::vector<std::string>;

inline Log log_of(std::string ruleset, Labels labels, Lines lines) {
  const EntryNumber count = std::ssize(lines);
  return {std::move(ruleset), std::move(labels), count,
          [lines = std::move(lines)](EntryNumber first, EntryNumber last, const auto& visit) {
            for (EntryNumber number = first; number <= last; ++number) visit(lines.at(number - 1));
          }};
}

inline Lines lines_in(const Log& log) {
  Lines lines;
  log.read(1, log.last, [&](std::string_view line) { lines.emplace_back(line); });
  return lines;
}

inline std::string text_of(const Log& log) {
  return write_header(log) + write_entries(log, 1, log.last);
}

inline LogFile read_text(std::string_view bytes) {
  return read_log(std::make_shared<std::istringstream>(std::string(bytes)));
}

}  // namespace heraldo::replay
