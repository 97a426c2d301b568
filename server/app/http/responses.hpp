#pragma once

#include <stdexcept>

#include "core/outcome.hpp"
#include "net/server.hpp"

namespace heraldo::app {

// Ends a request with that status.
struct HttpError : std::runtime_error {
  HttpError(int http_status, std::string error_code, const std::string& message)
      : std::runtime_error(message), status(http_status), code(std::move(error_code)) {}

  int status;
  std::string code;
};

net::Response json_text_response(std::string text, int status = 200);
net::Response json_response(const Json& json, int status = 200);
net::Response error_response(int status, const Refusal& error);
// With the status that goes with its code: 409 unless it is about the request or the server.
net::Response refusal_response(const Refusal& refusal);
// For the exception being handled.
net::Response exception_response();
// Runs a step that replies by itself, and replies for it if it throws.
void reply_if_it_throws(const net::Reply& reply, const std::function<void()>& step);

std::string gzip(std::string_view bytes);
bool accepts_gzip(const net::Request& request);
void set_gzipped_body(net::Response& response, std::string gzipped);

}  // namespace heraldo::app
