#pragma once

#include <mutex>

#include "app/services/spare/copy.hpp"
#include "host/repeating_thread.hpp"

namespace heraldo::app {

// Whom a spare follows. It is kept in the spare's own database, which is set aside when it takes over.
struct FirstServer {
  std::string url;
  std::string key;
  std::string laptop;  // the id that the spare goes by
  bool stood_down = false;
};
HERALDO_STRUCT(FirstServer, url, key, laptop, stood_down)

// Throws CannotFollow.
FollowReply ask_to_follow(const FirstServer& first, int port, const db::CopyPosition& position,
                          bool failing = false);

// The spare's side: on a thread of its own, it keeps asking the first server for what its copy lacks.
class Follower {
 public:
  Follower(FirstServer first, int port, const std::filesystem::path& data_folder);

  const FirstServer& first() const { return first_; }
  FollowerStatus status() const;

  void start();
  // The rest may be used only after this.
  void stop();
  // False if it cannot get all that the first server has.
  bool catch_up();
  SpareCopy& copy() { return copy_; }

 private:
  struct Download {
    std::string feed;
    int pieces = 0;
    int next = 0;
  };
  enum class Progress { up_to_date, behind, waiting, failed };

  Progress step();
  Progress fetch_commits();
  void fetch_piece(Download& download);
  void drop_download();
  void note_problem(std::optional<SpareProblem> problem, const std::string& cause);
  void note_copy(std::chrono::milliseconds as_of);

  const FirstServer first_;
  const int port_;
  SpareCopy copy_;
  db::CopyPosition position_;
  std::optional<Download> download_;
  std::chrono::milliseconds asked_for_download_{};

  mutable std::mutex mutex_;  // for the two below
  FollowerStatus status_;
  std::optional<std::chrono::milliseconds> copied_;

  std::optional<host::RepeatingThread> thread_;
};

}  // namespace heraldo::app
