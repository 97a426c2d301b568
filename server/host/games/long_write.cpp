#include "host/games/long_write.hpp"

#include <utility>

namespace heraldo::host {
namespace {

// A few milliseconds' worth.
constexpr std::size_t bytes_in_a_slice = std::size_t{256} << 10U;

}  // namespace

bool LongWrite::write_slice(db::Store& store) {
  if (!std::exchange(has_begun, true)) store.begin_long_write(game, next_number);
  for (std::size_t bytes = 0; bytes < bytes_in_a_slice;) {
    const auto line = next_line();
    if (!line) {
      store.finish_long_write(game);
      finish();
      return true;
    }
    store.append_unfinished(game, next_number++, *line);
    bytes += line->size();
  }
  return false;
}

}  // namespace heraldo::host
