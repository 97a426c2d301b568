#include "replay/entry_places.hpp"

namespace heraldo::replay {
namespace {

constexpr EntryNumber entries_per_place = 8;

}  // namespace

void EntryPlaces::add(EntryNumber entry, FilePlace place) {
  // The header may be long, so no entry is found from it.
  if (entry == 0 || (entry - 1) % entries_per_place == 0) places_.push_back(place);
}

void EntryPlaces::read(EntryNumber first, EntryNumber last,
                       const std::function<void(const FileLine&)>& visit) const {
  const EntryNumber index = (first + entries_per_place - 1) / entries_per_place;
  FileLines lines = lines_.from(places_.at(static_cast<std::size_t>(index)));
  for (EntryNumber entry = first == 0 ? 0 : (index - 1) * entries_per_place + 1; entry <= last; ++entry) {
    const auto line = lines.next();
    if (!line) throw BadInput("the file changed while it was being read");
    if (entry >= first) visit(*line);
  }
}

std::size_t EntryPlaces::line_of(EntryNumber entry) const {
  std::size_t number = 0;
  read(entry, entry, [&](const FileLine& line) { number = line.place.line; });
  return number;
}

}  // namespace heraldo::replay
