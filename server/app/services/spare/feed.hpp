#pragma once

#include "app/services/spare/messages.hpp"
#include "host/host.hpp"
#include "net/loop.hpp"

namespace heraldo::app {

// The first server's side: it gives one spare a whole copy of the database, and then each commit.
class Feed {
 public:
  Feed(net::Loop& loop, host::Host& host, const std::filesystem::path& data_folder);
  ~Feed();
  Feed(const Feed&) = delete;
  Feed& operator=(const Feed&) = delete;

  // Whether that copy can go on from where it is.
  bool can_continue(const FollowRequest& request) const;
  // Both throw CannotFollow.
  FollowReply answer(const FollowRequest& request);
  std::string piece(const std::string& feed, int index);

  bool is_following() const;
  std::optional<std::int64_t> age_ms() const;
  // A whole copy holds the players' names, so one that nobody fetches does not stay.
  void tidy();

 private:
  struct Handout {
    int commit = 0;
    host::Uptime at{};
  };
  enum class WholeCopy { none, being_made, ready, failed };

  FollowReply commits_after(int number);
  void make_whole_copy();
  void discard_whole_copy();

  net::Loop& loop_;
  host::Host& host_;
  std::filesystem::path database_;
  std::filesystem::path file_;
  std::string id_;
  std::shared_ptr<db::RecentCommits> commits_;
  WholeCopy whole_copy_ = WholeCopy::none;
  std::string laptop_;
  bool is_failing_ = false;
  std::optional<host::Uptime> heard_;
  // When the spare asks for what comes after this, its copy is known to be as of then.
  std::optional<Handout> latest_handout_;
  std::optional<host::Uptime> copied_;
};

}  // namespace heraldo::app
