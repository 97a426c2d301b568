#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "core/bad_input.hpp"

namespace heraldo::fuzz {

// A reader may refuse its input with BadInput. Any other exception is a finding.
template <class Read>
int feed(const std::uint8_t* bytes, std::size_t size, Read read) {
  try {
    read(std::string_view(reinterpret_cast<const char*>(bytes), size));
  } catch (const BadInput& refusal) {
    if (std::string_view(refusal.what()).empty()) throw std::logic_error("a refusal gave no cause");
  }
  return 0;
}

inline std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

}  // namespace heraldo::fuzz
