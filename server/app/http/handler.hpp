#pragma once

#include "app/http/router.hpp"

namespace heraldo::app {

// What every request goes through: the Host and Origin checks, the routes, and the headers of every reply.
class Handler final : public net::HttpHandler {
 public:
  explicit Handler(Services& services);

  net::BodyPlan plan_body(const net::Request& request) override;
  void on_request(net::Request request, net::Reply reply) override;
  bool accepts_socket(const net::Request& request) override;
  std::shared_ptr<net::SocketHandler> on_socket(const net::Request& request,
                                                std::weak_ptr<net::Socket> socket) override;
  net::Response on_bad_request(int status, const std::string& cause) override;

 private:
  std::optional<HttpError> reason_to_turn_away(const net::Request& request) const;

  Services& services_;
  Router router_;
};

}  // namespace heraldo::app
