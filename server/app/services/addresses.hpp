#pragma once

#include "app/platform/platform.hpp"
#include "host/host.hpp"

namespace heraldo::app {

// Those that phones on the same Wi-Fi are likeliest to reach come first: not a VPN's, nor a virtual
// machine's.
std::vector<Interface> likeliest_first(std::vector<Interface> interfaces);

// A web address with no path, as "http://host:port". Throws BadInput if it is none.
std::string tidy_url(std::string url);
std::string url_of(const std::string& address, int port);
// Without the prefix with which a server that listens on IPv6 sees an IPv4 address.
std::string bare_address(const std::string& address);

// That name, or an address that it stands for.
bool is_localhost(const std::string& address);
// Those, and the rest of 127.0.0.0/8, which no other machine can reach or come from either.
bool is_loopback(const std::string& address);
// Localhost, or the address of one of this machine's interfaces.
bool is_own_address(const std::string& address);

struct Address {
  std::string url;
  std::string interface;
};
HERALDO_STRUCT(Address, url, interface)

// The address under which phones find this server.
class Addresses {
 public:
  Addresses(host::Host& host, std::string bound_to, int port, const std::string& public_url);

  // Looked up each time, since the Wi-Fi may come up after the server.
  std::vector<Address> candidates() const;
  // The one that was given or chosen, or else the likeliest.
  std::string url() const;
  // Empty unless somebody has said what it is.
  const std::string& given_url() const { return given_; }
  void choose(const std::string& url);
  const std::string& bound_to() const { return bound_to_; }
  int port() const { return port_; }
  // For a browser on this machine. It trusts `localhost`, and lets a page from there download files.
  std::string local_url() const;

  // Whether any request has come from another machine.
  bool phone_seen() const { return phone_seen_; }
  void note_client(const std::string& address);

 private:
  bool is_candidate(const std::string& url) const;

  host::Host& host_;
  std::string bound_to_;
  int port_;
  std::string given_;   // holds whatever the interfaces say
  std::string chosen_;  // holds while an interface has it
  bool phone_seen_ = false;
};

}  // namespace heraldo::app
