// What is read from a request's headers, and the addresses that a referee types. Nothing is sent anywhere.
//
// The input is lines of `name: value`. The name `peer` gives the sender's address, and `url` the server's.

#include <tuple>

#include "app/http/cookies.hpp"
#include "app/http/origins.hpp"
#include "app/http/responses.hpp"
#include "tests/fuzz/fuzzer.hpp"

namespace heraldo::fuzz {
namespace {

net::Request request_in(std::string_view input) {
  net::Request request;
  for (const std::string_view line : lines_of(input)) {
    const std::size_t colon = line.find(": ");
    if (colon != std::string_view::npos)
      request.headers.emplace(line.substr(0, colon), line.substr(colon + 2));
  }
  request.peer = request.header("peer");
  return request;
}

void read_headers(std::string_view input) {
  const net::Request request = request_in(input);
  const std::string typed = request.header("url");
  const std::string url = typed.empty() ? "" : app::tidy_url(typed);
  if (!url.empty() && app::tidy_url(url) != url) throw std::logic_error("a tidy address changes again");

  std::ignore = app::is_own_host(request.header("host"), url);
  std::ignore = app::names_this_machine(request.header("host"));
  std::ignore = app::is_own_origin(request, url);
  std::ignore = app::came_by_https(request);
  std::ignore = app::client_address(request, url);
  std::ignore = app::accepts_gzip(request);
  // It becomes part of a cookie's name.
  if (app::port_asked_for(request).find_first_not_of("0123456789") != std::string::npos) {
    throw std::logic_error("a port is not a number");
  }
  if (app::cookie_of(request, app::hero_cookie).find(';') != std::string::npos) {
    throw std::logic_error("a cookie runs into the next");
  }
  std::ignore = app::first_server_url(request.header("spare-of"));
}

}  // namespace
}  // namespace heraldo::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  return heraldo::fuzz::feed(bytes, size, heraldo::fuzz::read_headers);
}
