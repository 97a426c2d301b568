#include "app/services/spare/pairing.hpp"

#include "core/read.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::app {
namespace {

std::string proof_of(const std::string& secret, int takeovers, int port) {
  return host::sha256_hex(std::to_string(takeovers) + ":" + std::to_string(port) + ":" + secret);
}

}  // namespace

Pairing Pairing::load(db::Store& store) {
  const auto kept = store.record(db::no_game, "server", "pairing");
  return kept ? parse_json(*kept).get<Pairing>() : Pairing();
}

void Pairing::save(db::Store& store) const {
  store.put(db::no_game, {"server", "pairing", Json(*this).dump()});
}

Greeting Pairing::greeting(int port) const {
  return {takeovers, port, proof_of(secret, takeovers, port)};
}

bool Pairing::is_genuine(const Greeting& other) const {
  return !secret.empty() && host::same_secret(other.proof, proof_of(secret, other.takeovers, other.port));
}

std::optional<int> Pairing::greet(const std::string& url, int port) const {
  try {
    const Json reply = parse_json(ask_laptop(url, "/api/spare/greet", "", Json(greeting(port)).dump()));
    const auto answer = read<Greeting>(Value(reply));
    return is_genuine(answer) ? std::optional<int>(answer.takeovers) : std::nullopt;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace heraldo::app
