#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// A ticket logs one browser in as the referee, once and within minutes. It stands in for the key on a
// browser's command line, which the machine's other users can read. Whoever can write in the data folder can
// issue one, whatever key the server was given.

namespace heraldo::app {

// One that could not be written is simply never valid.
std::string issue_ticket(const std::filesystem::path& data_folder);
bool looks_like_ticket(std::string_view text);
// Whether it was valid. It no longer is.
bool redeem_ticket(const std::filesystem::path& data_folder, std::string_view ticket);

}  // namespace heraldo::app
