#pragma once

#include <limits>

#include "core/json.hpp"
#include "db/sqlite.hpp"
#include "net/client.hpp"

// What a spare and the server that it follows say to each other, and what each says to its desk.

namespace heraldo::app {

// A copy that is older than this has stopped following.
inline constexpr std::chrono::milliseconds oldest_good_copy{5000};
// A whole copy travels in pieces of this size, and commits in batches of about as much.
inline constexpr std::size_t spare_piece_size = std::size_t{1} << 20U;

HERALDO_ENUM(SpareProblem, unreachable, wrong_key, other_version, not_heraldo, is_self, is_spare, has_spare,
             other_games, not_saved)

struct CannotFollow : std::runtime_error {
  explicit CannotFollow(SpareProblem why);

  SpareProblem problem;
};

// Gives the body of the reply. Throws CannotFollow.
std::string ask_laptop(const std::string& url, const std::string& path, const std::string& key,
                       const std::string& body = "");

using Serial = Whole<0, std::numeric_limits<int>::max()>;

struct FollowRequest {
  std::string laptop;  // the spare's own id
  Whole<1, 65535> port;
  // How far its copy has come.
  Text<0, 64> feed;
  Serial commit;
  bool failing = false;  // it could not keep what it was last given
  std::string version = HERALDO_VERSION;
};
HERALDO_STRUCT(FollowRequest, laptop, port, feed, commit, failing, version)

struct FollowReply {
  std::string feed;
  // Each is [sql, value…]. Null if the spare has to fetch a whole copy first.
  Json writes;
  int commit = 0;  // the last of those sent
  bool more = false;
  int pieces = 0;  // of that whole copy, and none until it is made
};
HERALDO_STRUCT(FollowReply, feed, writes, commit, more, pieces)

Json write_as_json(const db::Write& write);
// Throws BadInput.
std::vector<db::Write> writes_in(const Json& lists);

// For the first server's desk.
struct SpareStatus {
  std::string url;
  std::optional<std::int64_t> age_ms;
  bool following = false;
};
HERALDO_STRUCT(SpareStatus, url, age_ms, following)

struct CopiedGame {
  std::string name;
  bool ended = false;
};
HERALDO_STRUCT(CopiedGame, name, ended)

// For the spare's desk.
struct FollowerStatus {
  std::string url;
  std::optional<std::int64_t> age_ms;
  bool following = false;
  std::optional<SpareProblem> problem;
  std::optional<int> percent;
  bool stood_down = false;
  std::vector<CopiedGame> games;
};
HERALDO_STRUCT(FollowerStatus, url, age_ms, following, problem, percent, stood_down, games)

}  // namespace heraldo::app
