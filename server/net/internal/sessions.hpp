#pragma once

#include <boost/beast/http/buffer_body.hpp>
#include <boost/beast/http/message.hpp>

#include "net/internal/engine.hpp"
#include "net/internal/waiting_clients.hpp"
#include "net/server.hpp"

namespace heraldo::net {

using HttpRequest = boost::beast::http::request<boost::beast::http::buffer_body>;

// Each open connection holds it, so its use count is their number.
struct ServerState {
  HttpHandler* handler = nullptr;
  int handlers_so_far = 0;
  Limits limits;
  WaitingClients waiting;
};

void start_http_session(TcpSocket socket, std::shared_ptr<ServerState> server);
void start_socket_session(TcpSocket socket, std::shared_ptr<ServerState> server, const HttpRequest& upgrade,
                          Request request);

}  // namespace heraldo::net
