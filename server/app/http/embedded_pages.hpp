#pragma once

#include <map>
#include <string_view>

namespace heraldo::app {

// Packed with zlib, which keeps the program small.
struct EmbeddedFile {
  std::string_view packed;
  std::size_t size = 0;
};

// The files of web/dist, by their path there. The build generates the definition.
std::map<std::string_view, EmbeddedFile> embedded_pages();

}  // namespace heraldo::app
