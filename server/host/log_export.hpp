#pragma once

#include "host/table.hpp"

namespace heraldo::host {

inline constexpr std::string_view log_format = "heraldo-log";
inline constexpr int log_version = 1;

// The game as JSON Lines: a header, then each entry exactly as it was stored and hashed.
// Names are only in the header, and no token, key, code or unrevealed seed is anywhere.
std::string export_log(db::Store& store, const Table& table);

}  // namespace heraldo::host
