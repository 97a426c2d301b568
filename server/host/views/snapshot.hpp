#pragma once

#include "host/games/related_games.hpp"
#include "host/journal/marshal_acts.hpp"
#include "host/records/marshal.hpp"
#include "host/records/private_records.hpp"

namespace heraldo::host {

// Everything from which a game's views are made: the ruleset's parts, and the host's around them.
struct Snapshot {
  // What shows the dice to be fair. The last two are known once the game has ended.
  struct DiceProof {
    std::string seed_hash;
    std::optional<std::string> seed;
    std::optional<std::string> last_link;

    bool operator==(const DiceProof&) const = default;
  };

  const db::GameInfo* info = nullptr;
  std::shared_ptr<const Game> game;
  std::shared_ptr<const PrivateRecords> records;
  DiceProof proof;
  RelatedGames related;
  Phase phase{};  // paused as soon as the clock stops, even if the pause cannot be saved
  std::shared_ptr<const Marshals> marshals;
  std::vector<std::shared_ptr<const MarshalAct>> last_acts;  // one for each marshal, or null

  // Every part without `earlier`; with it, at least those that differ.
  std::vector<Part> parts(const Snapshot* earlier) const;
  Sight sight(const Part& part, const Viewer& viewer) const;
  // Whether that viewer gets first names in place of whole ones.
  bool hides_surnames_from(const Viewer& viewer) const;
  std::string text_of(const Part& part, Sight sight, const Viewer& viewer) const;
  Json view(const Viewer& viewer, GameTime now) const;
};

}  // namespace heraldo::host
