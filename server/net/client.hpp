#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "net/server.hpp"

namespace heraldo::net {

// The server cannot be reached, has fallen silent or has hung up.
struct Disconnected : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The far end of a server, as a phone is. Each call blocks, for a limited time, and may throw Disconnected.
class Client {
 public:
  // Throws std::invalid_argument unless the address is http://host[:port].
  explicit Client(const std::string& url, std::chrono::milliseconds patience = std::chrono::seconds(15));
  ~Client();
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  // A POST if there is a body, or else a GET.
  Response request(const std::string& path, const std::string& token, const std::string& body = "");

  // In place of the one that is open.
  void open_socket(const std::string& path, const std::string& token);
  void send(const std::string& text);
  // The next message, unless none comes in that time.
  std::optional<std::string> receive(std::chrono::milliseconds patience);

 private:
  class Connection;
  std::string host_;
  std::string port_;
  std::chrono::milliseconds patience_;
  std::unique_ptr<Connection> socket_;
};

}  // namespace heraldo::net
