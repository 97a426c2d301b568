#pragma once

#include "app/services/spare/messages.hpp"
#include "db/store.hpp"

// How two laptops that hold the same games find out which of them is to serve: they greet each other, and the
// one whose data has been taken over fewer times stands down.

namespace heraldo::app {

struct Greeting {
  Serial takeovers;
  Whole<1, 65535> port;
  std::string proof;
};
HERALDO_STRUCT(Greeting, takeovers, port, proof)

// Kept in the database, so a copy has it too.
struct Pairing {
  // A greeting proves that it knows this. No key goes with it, as an old address may now be a stranger's.
  std::string secret;
  int takeovers = 0;
  std::string spare_url;
  // As the spare knows it, and may be given when it takes over.
  std::string own_url;
  std::string took_over_from;

  static Pairing load(db::Store& store);
  // Inside a commit.
  void save(db::Store& store) const;

  Greeting greeting(int port) const;
  bool is_genuine(const Greeting& other) const;
  // Waits for the answer, which is that laptop's count of takeovers. None if it is silent or a stranger.
  std::optional<int> greet(const std::string& url, int port) const;
};
HERALDO_STRUCT(Pairing, secret, takeovers, spare_url, own_url, took_over_from)

}  // namespace heraldo::app
