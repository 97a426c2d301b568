#pragma once

#include "app/http/credentials.hpp"
#include "app/http/large_bodies.hpp"
#include "app/http/responses.hpp"
#include "core/reader.hpp"

namespace heraldo::app {

// Who may call a route. It is checked before the handler runs, and before a large body is read.
enum class Access {
  anyone,
  in_play,   // a member or a marshal
  member,    // a player of the game in the path, an assistant or the referee
  official,  // an assistant or the referee
  referee,
  marshal,
};

// One request on its way to a reply. A handler that answers later keeps a copy of `reply`.
struct Exchange {
  Services& services;
  net::Request request;
  net::Reply reply;
  std::string parameter;               // the segment of the path that stood for {…}
  std::optional<host::Bearer> bearer;  // unless anyone may call
  Json parsed_body;                    // kept for `fields`

  // The game in the path. Throws 403 or 404.
  std::shared_ptr<host::LiveGame> live_game() const {
    return live_game_for(services, bearer.value(), parameter);
  }
  // The same, and 409 if it takes no play.
  std::shared_ptr<host::LiveGame> playable_game() const;
  // An empty body counts as {}. Throws BadInput.
  Json body() const { return request.body.empty() ? Json::object() : parse_json(request.body); }
  // The body, for a route that takes it as a file.
  std::shared_ptr<UploadedFile> uploaded_file() const;
  // Its keys, which last until this is called again.
  Fields fields() {
    parsed_body = body();
    return Value(parsed_body).fields();
  }
  std::optional<std::string> query(const std::string& key) const;
  // Throws BadInput unless it is a whole number in range.
  std::optional<std::int64_t> query_number(const std::string& key, std::int64_t least,
                                           std::int64_t most) const;

  // Hands the exchange on, at once or when a worker has read that game. `then` may throw, as a handler may.
  void once_loaded(const std::string& game, std::function<void(Exchange&)> then);

  void send(const Json& json) const { reply(json_response(json)); }
  // Makes the reply on that queue's worker, so `make` may use only what it holds copies of. It may throw.
  void send_from_worker(const std::string& queue, std::function<net::Response()> make) const;
};

// A handler replies once, or throws: see `exception_response`.
struct Route {
  std::string method;
  std::string pattern;  // such as "/api/games/{game}/view"
  Access access;
  std::function<void(Exchange&)> handle;
  // Players and marshals never get more than this default.
  std::uint64_t body_limit = protocol::largest_message;
  // A route that has this takes its body as an `uploaded_file`. The check may be empty.
  std::optional<IncomingFile::CheckStart> as_file;
};

// A route under a game is called once that game is loaded, unless it only reads what is stored.
enum class Loading { first, not_needed };

class Router {
 public:
  explicit Router(Services& services) : services_(services) {}

  // For a family of routes that keeps something of its own.
  Services& services() { return services_; }

  void add(Route route, Loading loading = Loading::first);
  net::BodyPlan plan_body(const net::Request& request) const;
  // Throws what the handler throws.
  void dispatch(net::Request request, const net::Reply& reply) const;

 private:
  struct Match {
    const Route* route;
    std::string parameter;
  };

  Match match(const net::Request& request) const;
  std::optional<host::Bearer> authorize(const Match& found, const net::Request& request) const;

  Services& services_;
  std::vector<std::pair<std::vector<std::string>, Route>> routes_;
};

}  // namespace heraldo::app
