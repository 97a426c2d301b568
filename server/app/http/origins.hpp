#pragma once

#include <string>

#include "net/server.hpp"

// Keeps other web sites from using a visitor's browser against the server. `public_url` may be empty.

namespace heraldo::app {

// False for a name that a stranger could point at this machine (DNS rebinding).
bool is_own_host(const std::string& host_header, const std::string& public_url);

// True for a name that only a browser on the server's own computer would ask for.
bool names_this_machine(const std::string& host_header);

// True also with no Origin at all, which is how programs call.
bool is_own_origin(const net::Request& request, const std::string& public_url);

// As the browser sees it, which behind a proxy or in a container is not the one listened on.
std::string port_asked_for(const net::Request& request);

// Heraldo speaks no TLS itself, so this is the word of the browser or of a proxy.
bool came_by_https(const net::Request& request);

// The phone's address, also from behind an HTTPS proxy on this machine.
std::string client_address(const net::Request& request, const std::string& public_url);

}  // namespace heraldo::app
