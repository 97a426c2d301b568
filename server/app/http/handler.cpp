#include "app/http/handler.hpp"

#include "app/http/origins.hpp"
#include "app/http/routes/routes.hpp"
#include "app/socket/game_socket.hpp"
#include "core/lists.hpp"
#include "core/messages.hpp"

namespace heraldo::app {
namespace {

// Whoever typed the name reads this in place of a page, so it is in every language.
std::string unknown_name() {
  std::string text = english().say("address.unknown_name");
  for (const Language& language : translations()) text += " " + language.say("address.unknown_name");
  return text;
}

// The one route that a page may call on another server: a phone asks the spare whether it has taken over.
bool asks_who_serves(const net::Request& request) {
  return request.path.size() == 3 && request.path[0] == "api" && request.path[1] == "serves";
}

bool is_answered_by_a_spare(const net::Request& request) {
  const auto& path = request.path;
  if (path.size() < 2 || path[0] != "api") return path.empty() || path[0] != "healthz";
  return path[1] == "login" || path[1] == "server" || path[1] == "spare";
}

// Safari 15 does not count a WebSocket as 'self', so it is named.
std::string content_policy(const std::string& host) {
  const bool plain =
      host.find_first_of(" ;,'\"") == std::string::npos && !host.starts_with('[') && !host.empty();
  return "default-src 'self'; img-src 'self' data: blob:; connect-src 'self'" +
         (plain ? " ws://" + host + " wss://" + host : "") +
         " http://*:*/api/serves/; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src "
         "'none'";
}

net::Response with_usual_headers(net::Response response, const std::string& host) {
  const auto add_unless_set = [&](const char* name, std::string value) {
    const auto is_it = [&](const auto& header) { return header.first == name; };
    if (find_where(response.headers, is_it) == nullptr) response.headers.emplace_back(name, std::move(value));
  };
  add_unless_set("Cache-Control", "no-store");
  add_unless_set("X-Content-Type-Options", "nosniff");
  if (response.content_type == "application/json") return response;
  add_unless_set("Content-Security-Policy", content_policy(host));
  // With no-referrer a browser would send "null" for its Origin.
  add_unless_set("Referrer-Policy", "same-origin");
  return response;
}

void note_client(Addresses& addresses, const net::Request& request) {
  // To a container even the laptop's own browser comes from outside.
  if (addresses.phone_seen() || names_this_machine(request.header("host"))) return;
  addresses.note_client(client_address(request, addresses.given_url()));
}

}  // namespace

Handler::Handler(Services& services) : services_(services), router_(services) {
  add_replay_routes(router_);
  add_import_route(router_);
  add_play_routes(router_);
  add_joining_routes(router_);
  add_login_routes(router_);
  add_game_routes(router_);
  add_desk_routes(router_);
  add_roster_routes(router_);
  add_print_routes(router_);
  add_field_routes(router_);
  add_bot_routes(router_);
  add_simulation_routes(router_);
  add_server_routes(router_);
  add_staff_routes(router_);
  add_backup_routes(router_);
  add_spare_routes(router_);
  add_restore_routes(router_);
  add_laptop_routes(router_);
  // Last, since /{page} fits any short path.
  add_page_routes(router_);
}

std::optional<HttpError> Handler::reason_to_turn_away(const net::Request& request) const {
  const std::string& public_url = services_.addresses.given_url();
  if (!is_own_host(request.header("host"), public_url)) return HttpError(403, "forbidden", unknown_name());
  if (!is_own_origin(request, public_url) && !asks_who_serves(request)) {
    return HttpError(403, "forbidden", "That request came from another origin.");
  }
  if (services_.spares.is_spare() && !is_answered_by_a_spare(request)) {
    return spare_serves_nobody();
  }
  return std::nullopt;
}

// One that will be turned away gets no room for an upload.
net::BodyPlan Handler::plan_body(const net::Request& request) {
  if (reason_to_turn_away(request)) return {protocol::largest_with_rules};
  return router_.plan_body(request);
}

void Handler::on_request(net::Request request, net::Reply reply) {
  const net::Reply finish = [reply = std::move(reply), host = request.header("host"),
                             is_open_to_all = asks_who_serves(request)](net::Response response) {
    if (is_open_to_all) response.headers.emplace_back("Access-Control-Allow-Origin", "*");
    reply(with_usual_headers(std::move(response), host));
  };
  note_client(services_.addresses, request);
  reply_if_it_throws(finish, [&] {
    if (auto error = reason_to_turn_away(request)) throw HttpError(*error);
    router_.dispatch(std::move(request), finish);
  });
}

bool Handler::accepts_socket(const net::Request& request) {
  const auto& path = request.path;
  return path.size() == 4 && path[0] == "api" && path[1] == "games" && path[3] == "ws" &&
         !reason_to_turn_away(request);
}

std::shared_ptr<net::SocketHandler> Handler::on_socket(const net::Request& request,
                                                       std::weak_ptr<net::Socket> socket) {
  note_client(services_.addresses, request);
  return open_game_socket(services_, request, std::move(socket));
}

net::Response Handler::on_bad_request(int status, const std::string& cause) {
  return with_usual_headers(error_response(status, {status == 400 ? "malformed" : "too_large", cause}), "");
}

}  // namespace heraldo::app
