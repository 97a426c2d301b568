#pragma once

#include "app/services/spare/feed.hpp"
#include "app/services/spare/follower.hpp"
#include "app/services/spare/pairing.hpp"
#include "host/records/access_keys.hpp"

namespace heraldo::app {

// A server's address as people type it, as "http://host:port". Throws BadInput.
std::string first_server_url(const std::string& typed);

// This server's part in a pair of laptops: it serves and may have a spare, or it is a spare.
class Spares {
 public:
  Spares(net::Loop& loop, host::Host& host, const host::AccessKeys& access_keys,
         std::filesystem::path data_folder, int port);

  bool is_spare() const { return first_.has_value(); }
  const Pairing& pairing() const { return pairing_; }
  std::optional<SpareStatus> spare() const;
  std::optional<FollowerStatus> spare_of() const;
  void each_second();

  // As the first server. `url` is the other laptop's, and `own_url` what it calls this one.
  FollowReply answer(const FollowRequest& request, const std::string& url, const std::string& own_url);
  Feed& feed() { return feed_; }
  // Gives the answer.
  Greeting hear(const Greeting& greeting, const std::string& url);
  void forget_spare();

  // As the spare.
  FirstServer first_server(std::string url, std::string key) const;
  void become_spare(FirstServer first);
  void stop_being_spare();
  // Gives the folder of the database to serve from now on.
  Outcome<std::filesystem::path> prepare_to_take_over();

 private:
  void save(Pairing pairing);
  void stand_down(const std::string& url);
  std::vector<std::string> addresses_to_greet() const;
  void make_ours(db::Store& copy, const Pairing& pairing);

  host::Host& host_;
  const host::AccessKeys& access_keys_;
  std::filesystem::path data_folder_;
  int port_;
  std::string laptop_;
  Pairing pairing_;
  Feed feed_;
  std::optional<FirstServer> first_;
  std::optional<Follower> follower_;
  // The address of a laptop that has taken over, if the greetings that are under way find one.
  std::future<std::optional<std::string>> greetings_;
};

}  // namespace heraldo::app
