#include "app/http/cookies.hpp"
#include "app/http/routes/routes.hpp"
#include "core/read.hpp"

namespace heraldo::app {
namespace {

net::Response spares_response(const Spares& spares) {
  return json_response({{"spare", spares.spare()}, {"spare_of", spares.spare_of()}});
}

std::string url_of_sender(const net::Request& request, int port) {
  return url_of(bare_address(request.peer), port);
}

void show_key_for_spare(Exchange& exchange) {
  exchange.send({{"key", exchange.services.access_keys.link_key()}});
}

void demand_no_play(host::Host& host) {
  demand_no_emergency(host);
  if (std::ranges::any_of(host.games().all(), [](const auto& each) { return each.second->is_running(); })) {
    throw HttpError(409, "game_running", "A game is running on this server: pause or end it first.");
  }
}

net::Response begin_following(Services& services, const FirstServer& first) {
  try {
    demand_no_play(services.host);
    services.spares.become_spare(first);
    return spares_response(services.spares);
  } catch (const std::exception&) {
    return exception_response();
  }
}

void become_spare(Exchange& exchange) {
  Services& services = exchange.services;
  Fields fields = exchange.fields();
  const FirstServer first =
      services.spares.first_server(first_server_url(fields.required("url").text(1, protocol::longest_text)),
                                   fields.required("key").label(protocol::longest_text));
  fields.finish();
  demand_no_play(services.host);
  const int port = services.process.port();
  // On a worker, since the address may be this server's own.
  services.loop.work("pairing", [&services, first, port, reply = exchange.reply]() -> net::Task {
    try {
      ask_to_follow(first, port, {});
      return [&services, first, reply] { reply(begin_following(services, first)); };
    } catch (const std::exception&) {
      return [reply, refusal = exception_response()] { reply(refusal); };
    }
  });
}

void part_from_other_laptop(Exchange& exchange) {
  Spares& spares = exchange.services.spares;
  spares.is_spare() ? spares.stop_being_spare() : spares.forget_spare();
  exchange.reply(spares_response(spares));
}

void take_over(Exchange& exchange) {
  const auto copy = exchange.services.spares.prepare_to_take_over();
  if (!copy) return exchange.reply(refusal_response(copy.refusal()));
  exchange.services.process.replace_database(
      *copy, [request = exchange.request, reply = exchange.reply](Services& fresh, const auto& outcome) {
        if (!outcome) return reply(refusal_response(outcome.refusal()));
        net::Response response = spares_response(fresh.spares);
        set_cookie(response, fresh, request, referee_cookie, fresh.access_keys.link_key());
        reply(std::move(response));
      });
}

void feed_commits(Exchange& exchange) {
  const Json body = exchange.body();
  // First, since another version may ask in another way.
  if (Value(body).fields().required("version").json() != HERALDO_VERSION) {
    throw CannotFollow(SpareProblem::other_version);
  }
  const auto request = read<FollowRequest>(Value(body));
  exchange.send(exchange.services.spares.answer(request, url_of_sender(exchange.request, request.port),
                                                "http://" + exchange.request.header("host")));
}

void feed_piece(Exchange& exchange) {
  const auto index = static_cast<int>(exchange.query_number("piece", 0, Serial::most).value_or(0));
  exchange.reply({200, "application/octet-stream",
                  exchange.services.spares.feed().piece(exchange.query("feed").value_or(""), index)});
}

void answer_greeting(Exchange& exchange) {
  Spares& spares = exchange.services.spares;
  const Json body = exchange.body();
  const auto greeting = read<Greeting>(Value(body));
  if (!spares.pairing().is_genuine(greeting)) {
    throw HttpError(403, "forbidden", "That greeting is not from a copy of this server.");
  }
  exchange.send(spares.hear(greeting, url_of_sender(exchange.request, greeting.port)));
}

// Asked by phones that have lost the first server, so from its origin.
void tell_if_served(Exchange& exchange) {
  if (!exchange.services.host.store().game_by_id(exchange.parameter)) {
    throw HttpError(404, "not_found", "There is no such game.");
  }
  exchange.send(Json::object());
}

}  // namespace

void add_spare_routes(Router& router) {
  router.add({"GET", "/api/spare/key", Access::referee, show_key_for_spare});
  router.add({"PUT", "/api/spare", Access::referee, become_spare});
  router.add({"DELETE", "/api/spare", Access::referee, part_from_other_laptop});
  router.add({"POST", "/api/spare/take-over", Access::referee, take_over});
  router.add({"POST", "/api/spare/follow", Access::referee, feed_commits});
  router.add({"GET", "/api/spare/copy", Access::referee, feed_piece});
  router.add({"POST", "/api/spare/greet", Access::anyone, answer_greeting});
  router.add({"GET", "/api/serves/{game}", Access::anyone, tell_if_served});
}

}  // namespace heraldo::app
