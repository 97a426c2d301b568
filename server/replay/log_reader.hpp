#pragma once

#include "core/text.hpp"
#include "host/journal/keyed_dice.hpp"
#include "replay/entry_places.hpp"

namespace heraldo::replay {

// A game of 30,000 commands would need about a thousand early voids to reach it.
inline constexpr std::uint64_t largest_log = std::uint64_t{16} * 1024 * protocol::mebibyte;

inline constexpr EntryNumber creation_entry = 2;  // after the commitment to the seed

// One seed, and the dice first rolled under it. A game that was reopened after its end has several.
struct Commitment {
  EntryNumber entry = 0;
  std::string seed_hash;
  std::string seed;  // empty until it is revealed
  int dice = 0;
};

// A log from outside, whose entries form an unbroken chain and whose dice follow from its seeds. The rules
// have not been asked yet: see `verify`.
struct LogFile {
  Log log;
  std::shared_ptr<const EntryPlaces> places;
  // The header's. It is compared last, since the dice and the rules may name the very entry that was changed.
  std::string claimed_link;
  std::vector<Commitment> commitments;
  host::GameDice dice;  // every logged face

  DamagedLog fault(EntryNumber entry, const std::string& cause) const {
    return {places->line_of(entry), entry, cause};
  }

  // Whatever the check throws is a fault of that entry, unless it names another.
  void blame(EntryNumber entry, const auto& check) const {
    try {
      check();
    } catch (const DamagedLog&) {
      throw;
    } catch (const std::exception& error) {
      throw fault(entry, shorten(error.what(), 300));
    }
  }
};

// Line ends, blank lines and the encoding's mark do not matter. Throws DamagedLog at the first fault, and
// plain BadInput for a file that is no log, or one of a later format.
// The result goes on reading from the stream.
LogFile read_log(std::shared_ptr<std::istream> file);

// Throws BadInput unless the file begins as a log does, or a damaged one.
void demand_log(std::shared_ptr<std::istream> file);

}  // namespace heraldo::replay
