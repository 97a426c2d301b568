#pragma once

#include "replay/log.hpp"

namespace heraldo::replay {

// A log from outside, whose lines form an unbroken chain. What they say is not checked yet: see `verify`.
struct LogFile {
  Log log;
  std::vector<std::size_t> line_numbers;  // in the file: of the header, then of each entry
  // The header's. It is compared last, since the dice and the rules may name the very entry that was changed.
  std::string claimed_link;

  DamagedLog fault(EntryNumber entry, const std::string& cause) const {
    return {line_numbers.at(static_cast<std::size_t>(entry)), entry, cause};
  }
};

// Line ends, blank lines and the encoding's mark do not matter. Throws DamagedLog at the first fault, and
// plain BadInput for a file that is no log, or one of a later format.
LogFile read_log(std::string_view bytes);

}  // namespace heraldo::replay
