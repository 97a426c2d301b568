#include "app/services/spare/feed.hpp"

#include <fstream>

#include "app/services/data_folder.hpp"
#include "db/backup.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::app {
namespace {

constexpr std::chrono::seconds longest_wait_for_a_spare{60};

bool is_recent(const std::optional<host::Uptime>& moment) {
  return moment && uptime() - *moment <= oldest_good_copy;
}

}  // namespace

Feed::Feed(net::Loop& loop, host::Host& host, const std::filesystem::path& data_folder)
    : loop_(loop), host_(host), database_(database_in(data_folder)), file_(data_folder / "for-spare.db") {
  discard_whole_copy();
}

Feed::~Feed() {
  discard_whole_copy();
}

bool Feed::can_continue(const FollowRequest& request) const {
  return commits_ && request.feed == id_ && commits_->reaches_back_to(request.commit);
}

FollowReply Feed::answer(const FollowRequest& request) {
  if (request.laptop != laptop_ && is_recent(heard_)) throw CannotFollow(SpareProblem::has_spare);
  laptop_ = request.laptop;
  is_failing_ = request.failing;
  heard_ = uptime();
  if (can_continue(request)) return commits_after(request.commit);

  copied_.reset();
  latest_handout_.reset();
  if (whole_copy_ == WholeCopy::failed) {
    whole_copy_ = WholeCopy::none;
    heard_.reset();
    throw CannotFollow(SpareProblem::not_saved);
  }
  if (whole_copy_ == WholeCopy::ready && commits_->has_overflowed()) discard_whole_copy();
  if (whole_copy_ == WholeCopy::none) make_whole_copy();
  if (whole_copy_ != WholeCopy::ready) return {.feed = id_};
  const auto pieces = (std::filesystem::file_size(file_) + spare_piece_size - 1) / spare_piece_size;
  return {.feed = id_, .pieces = static_cast<int>(pieces)};
}

FollowReply Feed::commits_after(int number) {
  if (whole_copy_ == WholeCopy::ready) discard_whole_copy();
  if (latest_handout_ && latest_handout_->commit == number) copied_ = latest_handout_->at;
  commits_->forget_through(number);

  FollowReply reply{id_, Json::array(), number};
  for (std::size_t bytes = 0; reply.commit < commits_->last() && bytes < spare_piece_size;) {
    const db::Commit& commit = commits_->at(++reply.commit);
    for (const db::Write& write : commit) reply.writes.push_back(write_as_json(write));
    bytes += db::size_of(commit);
  }
  reply.more = reply.commit < commits_->last();
  if (!reply.more) latest_handout_ = {reply.commit, uptime()};
  return reply;
}

void Feed::make_whole_copy() {
  id_ = host::new_id(16);
  commits_ = std::make_shared<db::RecentCommits>();
  host_.store().keep_commits_in(commits_);
  // So that the copy holds a number of this feed, even if nothing is played.
  host_.commit([] {});
  whole_copy_ = WholeCopy::being_made;
  loop_.work("spare", [this, from = database_, to = file_]() -> net::Task {
    WholeCopy outcome = WholeCopy::ready;
    try {
      db::copy_database(from, to);
    } catch (const db::StorageError&) {
      outcome = WholeCopy::failed;
    }
    return [this, outcome] {
      whole_copy_ = outcome;
      commits_->saves_numbers = false;
    };
  });
}

void Feed::discard_whole_copy() {
  whole_copy_ = WholeCopy::none;
  std::error_code not_there;
  std::filesystem::remove(file_, not_there);
}

std::string Feed::piece(const std::string& feed, int index) {
  if (feed != id_ || whole_copy_ != WholeCopy::ready) throw CannotFollow(SpareProblem::unreachable);
  heard_ = uptime();
  std::string bytes(spare_piece_size, '\0');
  std::ifstream file(file_, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(spare_piece_size) * index).read(bytes.data(), spare_piece_size);
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

bool Feed::is_following() const {
  return copied_ ? is_recent(copied_) : is_recent(heard_) && !is_failing_;
}

std::optional<std::int64_t> Feed::age_ms() const {
  return copied_ ? std::optional<std::int64_t>((uptime() - *copied_).count()) : std::nullopt;
}

void Feed::tidy() {
  const bool is_forsaken = !heard_ || uptime() - *heard_ > longest_wait_for_a_spare;
  if (whole_copy_ == WholeCopy::ready && is_forsaken) discard_whole_copy();
}

}  // namespace heraldo::app
