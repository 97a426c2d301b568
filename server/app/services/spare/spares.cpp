#include "app/services/spare/spares.hpp"

#include "app/services/addresses.hpp"
#include "app/services/logging.hpp"
#include "app/services/restoring.hpp"
#include "core/reader.hpp"
#include "db/data_loss.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::app {
namespace {

std::optional<std::string> find_taker(const Pairing& pairing, const std::vector<std::string>& urls,
                                      int port) {
  for (const std::string& url : urls) {
    if (pairing.greet(url, port) > pairing.takeovers) return url;
  }
  return std::nullopt;
}

}  // namespace

std::string first_server_url(const std::string& typed) {
  const bool is_bare = typed.find("://") == std::string::npos;
  const bool lacks_port = is_bare && typed.find(':') == std::string::npos;
  std::string url = tidy_url((is_bare ? "http://" : "") + typed);
  if (lacks_port) url += ":8080";
  try {
    const net::Client trial(url);
  } catch (const std::invalid_argument& error) {
    throw BadInput(error.what());
  }
  return url;
}

Spares::Spares(net::Loop& loop, host::Host& host, const host::AccessKeys& access_keys,
               std::filesystem::path data_folder, int port)
    : host_(host),
      access_keys_(access_keys),
      data_folder_(std::move(data_folder)),
      port_(port),
      laptop_(host::new_id(16)),
      pairing_(Pairing::load(host.store())),
      feed_(loop, host, data_folder_) {
  if (const auto kept = host.store().record(db::no_game, "server", "spare_of")) {
    first_ = parse_json(*kept).get<FirstServer>();
    laptop_ = first_->laptop;
    follower_.emplace(*first_, port_, data_folder_);
  } else if (!pairing_.spare_url.empty()) {
    // Asked before any phone is answered.
    if (const auto taker = find_taker(pairing_, {pairing_.spare_url}, port_)) stand_down(*taker);
  }
}

std::optional<SpareStatus> Spares::spare() const {
  if (is_spare() || pairing_.spare_url.empty()) return std::nullopt;
  return SpareStatus{pairing_.spare_url, feed_.age_ms(), feed_.is_following()};
}

std::optional<FollowerStatus> Spares::spare_of() const {
  return follower_ ? std::optional(follower_->status()) : std::nullopt;
}

void Spares::each_second() {
  feed_.tidy();
  if (greetings_.valid()) {
    if (greetings_.wait_for(std::chrono::seconds()) != std::future_status::ready) return;
    if (const auto taker = greetings_.get(); taker && !is_spare()) stand_down(*taker);
  }
  if (const auto urls = addresses_to_greet(); !urls.empty()) {
    greetings_ = std::async(std::launch::async, find_taker, pairing_, urls, port_);
  }
}

std::vector<std::string> Spares::addresses_to_greet() const {
  if (is_spare() || feed_.is_following()) return {};
  if (!pairing_.spare_url.empty()) return {pairing_.spare_url, pairing_.own_url};
  const auto is_in_use = [](const auto& each) { return !each.second->info().ended; };
  if (pairing_.took_over_from.empty() || std::ranges::none_of(host_.games().all(), is_in_use)) return {};
  return {pairing_.took_over_from};
}

void Spares::save(Pairing pairing) {
  host_.commit([&] { pairing.save(host_.store()); });
  pairing_ = std::move(pairing);
}

FollowReply Spares::answer(const FollowRequest& request, const std::string& url, const std::string& own_url) {
  if (request.laptop == laptop_) throw CannotFollow(SpareProblem::is_self);
  // One that has just stood down still hands over its last commits.
  if (is_spare() && !feed_.can_continue(request)) throw CannotFollow(SpareProblem::is_spare);
  Pairing pairing = pairing_;
  if (pairing.secret.empty()) {
    pairing.secret = host::new_secret();
    save(pairing);
  }
  FollowReply reply = feed_.answer(request);
  if (pairing.spare_url != url || pairing.own_url != own_url) {
    pairing.spare_url = url;
    pairing.own_url = own_url;
    save(pairing);
  }
  return reply;
}

Greeting Spares::hear(const Greeting& greeting, const std::string& url) {
  if (!is_spare() && greeting.takeovers > pairing_.takeovers) stand_down(url);
  // A spare claims no take-over: if the other stood down for it, neither would serve.
  return (is_spare() ? Pairing{.secret = pairing_.secret} : pairing_).greeting(port_);
}

void Spares::stand_down(const std::string& url) {
  log_warning("The games have been taken over at " + url + ". This server is now its spare.");
  become_spare({url, access_keys_.link_key(), laptop_, true});
}

void Spares::forget_spare() {
  save({.secret = pairing_.secret,
        .takeovers = pairing_.takeovers,
        .took_over_from = pairing_.took_over_from});
}

FirstServer Spares::first_server(std::string url, std::string key) const {
  return {std::move(url), std::move(key), laptop_};
}

void Spares::become_spare(FirstServer first) {
  host_.shut_down();
  first_ = std::move(first);
  follower_.emplace(*first_, port_, data_folder_);
  try {
    host_.commit([&] { host_.store().put(db::no_game, {"server", "spare_of", Json(*first_).dump()}); });
  } catch (const db::StorageError&) {
    // The host has raised the alarm. A full disk is no reason to go on serving a second copy.
  }
}

void Spares::stop_being_spare() {
  // With no secret in common, the other laptop will not make this one stand down again.
  const Pairing alone{.takeovers = pairing_.takeovers};
  host_.commit([&] {
    alone.save(host_.store());
    host_.store().erase(db::no_game, "server", "spare_of");
  });
  pairing_ = alone;
  first_.reset();
  follower_.reset();
  SpareCopy(data_folder_).set_aside();
}

Outcome<std::filesystem::path> Spares::prepare_to_take_over() {
  if (!follower_) return Refusal{"not_spare", "This server is not a spare."};
  Follower& follower = *follower_;
  follower.stop();
  try {
    if (!follower.copy().exists()) {
      follower.start();
      return Refusal{"no_copy", "This spare has no whole copy yet."};
    }
    db::Store& copy = follower.copy().store();
    // A full disk must show before the first server is told to stand down.
    copy.commit([&] { copy.demand_room(); });
    Pairing pairing = Pairing::load(copy);
    pairing = {
        .secret = pairing.secret, .takeovers = pairing.takeovers + 1, .took_over_from = follower.first().url};
    // If the first server is alive, this stops it, and nothing is lost.
    const bool is_complete = pairing.greet(follower.first().url, port_) && follower.catch_up();
    const host::Date copy_made = host_.date() - follower.status().age_ms.value_or(0);
    copy.commit([&] {
      make_ours(copy, pairing);
      db::note_takeover(copy.connection(), {copy_made, is_complete});
    });
  } catch (const std::exception&) {
    follower.start();
    throw;
  }
  std::filesystem::path folder = follower.copy().close();
  follower_.reset();
  return folder;
}

void Spares::make_ours(db::Store& copy, const Pairing& pairing) {
  pairing.save(copy);
  copy.erase(db::no_game, "server", "spare_of");
  keep_own_settings(host_.store(), copy.connection());
  host::keep_referee_key(copy, first_.value().key);
}

}  // namespace heraldo::app
