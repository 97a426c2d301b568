#pragma once

#include <filesystem>
#include <istream>
#include <memory>
#include <string>
#include <string_view>

#include "core/reader.hpp"

// Each function throws BadInput, naming the file and the cause.

namespace heraldo::app {

inline constexpr std::size_t largest_house_rules = std::size_t{1} << 20U;

// For a file that is too large to hold.
std::shared_ptr<std::istream> open_file(const std::filesystem::path& path);

std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

// JSON in any encoding that an editor saves.
Json read_json_file(const std::filesystem::path& path, std::size_t most_bytes);

// Adds the file's name to whatever `use` finds wrong with its contents.
auto blaming_file(const std::filesystem::path& path, const auto& use) {
  try {
    return use();
  } catch (const BadInput& error) {
    throw BadInput(path.string() + ": " + error.what());
  }
}

void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace heraldo::app
