#include "app/http/router.hpp"

#include <charconv>
#include <sstream>

namespace heraldo::app {
namespace {

bool admits(Access access, const host::Bearer& bearer) {
  switch (access) {
    case Access::anyone:
    case Access::in_play:
      return true;
    case Access::member:
      return bearer.is_player() || host::is_official(bearer.by);
    case Access::official:
      return bearer.is_official();
    case Access::referee:
      return bearer.is_referee();
    case Access::marshal:
      return bearer.is_marshal();
  }
  return false;
}

}  // namespace

std::shared_ptr<host::LiveGame> Exchange::playable_game() const {
  auto found = live_game();
  if (const auto closed = found->why_closed()) throw HttpError(409, closed->code, closed->message);
  return found;
}

std::shared_ptr<UploadedFile> Exchange::uploaded_file() const {
  if (request.upload) return std::static_pointer_cast<UploadedFile>(request.upload);
  return std::make_shared<UploadedFile>(services.loop, services.data_folder, nullptr);  // the body was empty
}

std::optional<std::string> Exchange::query(const std::string& key) const {
  const auto found = request.query.find(key);
  return found != request.query.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<std::int64_t> Exchange::query_number(const std::string& key, std::int64_t least,
                                                   std::int64_t most) const {
  const auto text = query(key);
  if (!text) return std::nullopt;
  std::int64_t number = 0;
  const char* end = text->data() + text->size();
  const auto [stop, error] = std::from_chars(text->data(), end, number);
  if (error != std::errc() || stop != end) throw BadInput(key + " must be a whole number");
  return Value(Json(number), key).big_integer(least, most);
}

void Exchange::once_loaded(const std::string& game, std::function<void(Exchange&)> then) {
  host::Host& host = services.host;
  // Nearly always, and then the request need not be copied.
  if (!host.games().yet_to_load(game)) return then(*this);
  host.load(game, [later = std::make_shared<Exchange>(*this), then = std::move(then)] {
    reply_if_it_throws(later->reply, [&] {
      demand_serving(later->services);
      then(*later);
    });
  });
}

void Exchange::send_from_worker(const std::string& queue, std::function<net::Response()> make) const {
  services.loop.work(queue, [make = std::move(make), answer = reply]() -> net::Task {
    net::Response response;
    try {
      response = make();
    } catch (const std::exception&) {
      response = exception_response();
    }
    return [answer, response = std::move(response)]() mutable { answer(std::move(response)); };
  });
}

void Router::add(Route route, Loading loading) {
  if (loading == Loading::first && route.pattern.starts_with("/api/games/{game}/")) {
    route.handle = [handle = std::move(route.handle)](Exchange& exchange) {
      exchange.once_loaded(exchange.parameter, handle);
    };
  }
  std::vector<std::string> segments;
  std::istringstream pattern(route.pattern.substr(1));
  for (std::string segment; std::getline(pattern, segment, '/');) segments.push_back(segment);
  routes_.emplace_back(std::move(segments), std::move(route));
}

Router::Match Router::match(const net::Request& request) const {
  const std::string method = request.method == "HEAD" ? "GET" : request.method;
  bool path_is_known = false;
  for (const auto& [segments, route] : routes_) {
    std::string parameter;
    const auto fits = [&](const std::string& wanted, const std::string& given) {
      if (wanted.starts_with('{')) parameter = given;
      return wanted.starts_with('{') || wanted == given;
    };
    if (!std::ranges::equal(segments, request.path, fits)) continue;
    if (route.method == method) return {&route, parameter};
    path_is_known = true;
  }
  if (path_is_known) {
    throw HttpError(405, "wrong_method", "That address does not take " + request.method + ".");
  }
  throw HttpError(404, "not_found", "There is nothing at that address.");
}

std::optional<host::Bearer> Router::authorize(const Match& found, const net::Request& request) const {
  const Access access = found.route->access;
  if (access == Access::anyone) return std::nullopt;
  const bool takes_players = access == Access::in_play || access == Access::member;
  const host::Bearer bearer =
      takes_players
          ? authenticate(services_, request, Prefer::hero, services_.host.store().game_by_id(found.parameter))
          : authenticate(services_, request, access == Access::marshal ? Prefer::marshal : Prefer::referee);
  if (!admits(access, bearer)) {
    throw HttpError(403, "forbidden",
                    access == Access::marshal ? "That is for marshals." : "Only the referee can do that.");
  }
  return bearer;
}

net::BodyPlan Router::plan_body(const net::Request& request) const {
  try {
    const Match found = match(request);
    const Route& route = *found.route;
    if (route.body_limit <= protocol::largest_message) return {route.body_limit};
    const auto bearer = authorize(found, request);
    if (bearer && !bearer->is_official()) return {protocol::largest_message};
    if (!route.as_file) return {route.body_limit};
    return {route.body_limit,
            std::make_shared<UploadedFile>(services_.loop, services_.data_folder, *route.as_file)};
  } catch (const std::exception&) {
    // It will be refused in any case, and gets the usual room until then.
    return {protocol::largest_message};
  }
}

void Router::dispatch(net::Request request, const net::Reply& reply) const {
  const Match found = match(request);
  auto bearer = authorize(found, request);
  Exchange exchange{services_, std::move(request), reply, found.parameter, std::move(bearer)};
  found.route->handle(exchange);
}

}  // namespace heraldo::app
