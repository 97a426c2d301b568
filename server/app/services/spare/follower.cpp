#include "app/services/spare/follower.hpp"

#include "app/platform/platform.hpp"
#include "app/services/logging.hpp"
#include "core/reader.hpp"

namespace heraldo::app {
namespace {

using namespace std::chrono_literals;

// These cost the first server a whole copy at each try. So they are tried seldom, and their alarm stays on
// until a try has worked.
bool is_lasting(std::optional<SpareProblem> problem) {
  return problem == SpareProblem::other_games || problem == SpareProblem::not_saved;
}

std::chrono::milliseconds rest_after(std::optional<SpareProblem> problem) {
  if (problem == SpareProblem::other_games) return 30s;
  return problem == SpareProblem::not_saved ? 10s : 500ms;
}

}  // namespace

FollowReply ask_to_follow(const FirstServer& first, int port, const db::CopyPosition& position,
                          bool failing) {
  const FollowRequest request{first.laptop, port, position.feed, position.commit, failing};
  const std::string reply = ask_laptop(first.url, "/api/spare/follow", first.key, Json(request).dump());
  try {
    return parse_json(reply).get<FollowReply>();
  } catch (const std::exception&) {
    throw CannotFollow(SpareProblem::not_heraldo);
  }
}

Follower::Follower(FirstServer first, int port, const std::filesystem::path& data_folder)
    : first_(std::move(first)),
      port_(port),
      copy_(data_folder),
      position_(copy_.position()),
      status_{.url = first_.url, .stood_down = first_.stood_down} {
  const std::chrono::milliseconds age(std::max<std::int64_t>(wall_clock() - position_.date, 0));
  if (copy_.exists()) note_copy(uptime() - age);
  start();
}

void Follower::start() {
  thread_.emplace([this] {
    const Progress progress = step();
    if (progress == Progress::behind) return 0ms;
    return rest_after(progress == Progress::failed ? status().problem : std::nullopt);
  });
}

void Follower::stop() {
  thread_.reset();
  drop_download();
}

void Follower::drop_download() {
  download_.reset();
  copy_.drop_pieces();
}

FollowerStatus Follower::status() const {
  const std::lock_guard lock(mutex_);
  FollowerStatus status = status_;
  if (copied_) status.age_ms = (uptime() - *copied_).count();
  const bool is_young = copied_ && uptime() - *copied_ <= oldest_good_copy;
  status.following = is_young || (!status.problem && status.percent);
  return status;
}

bool Follower::catch_up() {
  Progress progress = Progress::behind;
  while (progress == Progress::behind && !download_) progress = step();
  return progress == Progress::up_to_date;
}

Follower::Progress Follower::step() {
  try {
    Progress progress = Progress::behind;
    if (download_) {
      fetch_piece(*download_);
    } else {
      progress = fetch_commits();
    }
    if (progress == Progress::up_to_date || !is_lasting(status().problem)) note_problem(std::nullopt, "");
    return progress;
  } catch (const CannotFollow& error) {
    note_problem(error.problem, error.what());
  } catch (const std::exception& error) {
    // The copy is as it was, and a whole one is the cure for whatever did not fit it.
    position_.feed.clear();
    note_problem(SpareProblem::not_saved, error.what());
  }
  drop_download();
  return Progress::failed;
}

Follower::Progress Follower::fetch_commits() {
  const auto asked = uptime();
  const FollowReply reply = ask_to_follow(first_, port_, position_, is_lasting(status().problem));
  if (reply.writes.is_null() || !copy_.exists()) {
    if (reply.pieces > 0) download_ = {reply.feed, reply.pieces};
    asked_for_download_ = asked;
    const std::lock_guard lock(mutex_);
    status_.percent = 0;
    return download_ ? Progress::behind : Progress::waiting;
  }
  if (reply.commit != position_.commit) {
    const db::CopyPosition reached{reply.feed, reply.commit, reply.more ? position_.date : wall_clock()};
    copy_.repeat(writes_in(reply.writes), reached);
    position_ = reached;
  }
  if (reply.more) return Progress::behind;
  note_copy(asked);
  return Progress::up_to_date;
}

void Follower::fetch_piece(Download& download) {
  const std::string path =
      "/api/spare/copy?feed=" + download.feed + "&piece=" + std::to_string(download.next);
  copy_.add_piece(download.next, ask_laptop(first_.url, path, first_.key));
  if (++download.next < download.pieces) {
    const std::lock_guard lock(mutex_);
    status_.percent = 100 * download.next / download.pieces;
    return;
  }
  copy_.adopt_pieces(download.feed, wall_clock() - (uptime() - asked_for_download_).count());
  position_ = copy_.position();
  download_.reset();
  note_copy(asked_for_download_);
}

void Follower::note_copy(std::chrono::milliseconds as_of) {
  std::vector<CopiedGame> games = copy_.latest_games();
  const std::lock_guard lock(mutex_);
  copied_ = as_of;
  status_.games = std::move(games);
  status_.percent.reset();
}

void Follower::note_problem(std::optional<SpareProblem> problem, const std::string& cause) {
  const std::lock_guard lock(mutex_);
  if (problem) status_.percent.reset();
  if (std::exchange(status_.problem, problem) == problem) return;
  problem ? log_warning("The spare has stopped following: " + cause) : log_info("The spare follows again.");
}

}  // namespace heraldo::app
