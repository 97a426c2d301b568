#pragma once

#include "replay/file_lines.hpp"
#include "replay/log.hpp"

namespace heraldo::replay {

// Finds the lines of a log's file again, from the place of every so many. The header counts as entry 0.
class EntryPlaces {
 public:
  explicit EntryPlaces(FileLines lines) : lines_(std::move(lines)) {}

  // Each in order.
  void add(EntryNumber entry, FilePlace place);
  // Throws BadInput if the file has lost them since.
  void read(EntryNumber first, EntryNumber last, const std::function<void(const FileLine&)>& visit) const;
  std::size_t line_of(EntryNumber entry) const;

 private:
  FileLines lines_;
  std::vector<FilePlace> places_;
};

}  // namespace heraldo::replay
