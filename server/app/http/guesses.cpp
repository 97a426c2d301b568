#include "app/http/guesses.hpp"

#include "app/http/origins.hpp"

namespace heraldo::app {
namespace {

constexpr Throttle::Time shortest_wait{250};
constexpr Throttle::Time longest_wait{10'000};

HttpError too_many_guesses() {
  return {429, "too_many", "Too many wrong codes came from your address: wait a moment."};
}

// Once an address has used up its wrong guesses, every try from it waits its turn, right or wrong, so that
// the wait tells a guesser nothing. The queue moves fast enough for a crowd behind the same router to get in.
Throttle::Time login_delay(Exchange& exchange, bool is_right) {
  Services& services = exchange.services;
  const std::string address = client_address(exchange.request, services.addresses.given_url());
  const Throttle::Time now = uptime();
  if (services.wrong_login_codes.wait(address, now) == Throttle::Time()) {
    if (!is_right) services.wrong_login_codes.spend(address, now);
    return {};
  }
  const Throttle::Time queue = services.login_queue.wait(address, now);
  if (queue > longest_wait) throw too_many_guesses();
  services.login_queue.spend(address, now);
  return queue + shortest_wait;
}

}  // namespace

void answer_guess(Exchange& exchange, bool is_right, const HttpError& if_wrong,
                  std::function<void(Exchange&)> if_right) {
  const Throttle::Time wait = login_delay(exchange, is_right);
  const HttpError refusal = wait > Throttle::Time() ? too_many_guesses() : if_wrong;
  auto answer = [exchange, is_right, refusal, if_right = std::move(if_right)]() mutable {
    reply_if_it_throws(exchange.reply, [&] {
      if (!is_right) throw HttpError(refusal);
      if_right(exchange);
    });
  };
  if (wait == Throttle::Time()) return answer();
  exchange.services.loop.after(wait, std::move(answer));
}

}  // namespace heraldo::app
