#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "net/loop.hpp"

// HTTP and WebSocket as text in and text out. Beast stays behind this header: it is slow to compile.

namespace heraldo::net {

// Of a body that comes or goes a piece at a time.
inline constexpr std::size_t piece_size = std::size_t{256} * 1024;

class Upload;

struct Request {
  std::string method;
  std::vector<std::string> path;  // its segments, decoded
  std::map<std::string, std::string> query;
  std::map<std::string, std::string> headers;  // by lower-case name
  std::string body;
  std::string peer;
  std::shared_ptr<Upload> upload;  // took the body, if the handler gave one

  std::string header(const std::string& name) const {
    const auto found = headers.find(name);
    return found != headers.end() ? found->second : "";
  }
};

// An empty piece breaks the reply off.
using TakePiece = std::function<void(std::string)>;
using NextPiece = std::function<void(const TakePiece&)>;

// The next is asked for once the client has taken the one before, until so many bytes have gone.
struct Pieces {
  std::uint64_t size = 0;
  NextPiece next;
};

struct Response {
  int status = 200;
  std::string content_type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
  Pieces rest;  // follows the body
};

// Takes a request's body as it arrives.
class Upload {
 public:
  // With a refusal the client is answered at once. Otherwise the next piece is read.
  using Added = std::function<void(std::optional<Response> refusal)>;

  virtual ~Upload() = default;
  virtual void add(std::string piece, Added added) = 0;
  virtual void discard(Task then) = 0;
};

struct BodyPlan {
  std::uint64_t limit = 0;
  std::shared_ptr<Upload> upload;  // none for a body that is held in memory
};

// To be called once, at any later time.
using Reply = std::function<void(Response)>;

// No call comes back into the handler at once, and none does anything on a socket that has closed.
class Socket {
 public:
  virtual ~Socket() = default;
  // What is sent in one turn of the loop leaves together at its end, unless it is flushed sooner.
  virtual void send(std::string text) = 0;
  virtual void flush() = 0;
  // After what has been sent.
  virtual void close(std::uint16_t code, std::string reason) = 0;
  // Waits so long before reading the next message.
  virtual void rest(std::chrono::milliseconds time) = 0;
  // From now on a message may have so many bytes.
  virtual void allow_messages_of(std::size_t bytes) = 0;
};

// Lives as long as its socket is open.
class SocketHandler {
 public:
  virtual ~SocketHandler() = default;
  virtual void on_message(std::string_view text) = 0;
  // The far end has answered a ping.
  virtual void on_pong() = 0;
};

class HttpHandler {
 public:
  virtual ~HttpHandler() = default;
  // Asked once the headers are in, so that too large a body is refused unread.
  virtual BodyPlan plan_body(const Request& request) = 0;
  virtual void on_request(Request request, Reply reply) = 0;
  // False hands the request to `on_request` instead, to be refused there.
  virtual bool accepts_socket(const Request& request) = 0;
  virtual std::shared_ptr<SocketHandler> on_socket(const Request& request, std::weak_ptr<Socket> socket) = 0;
  // For a request that cannot be read.
  virtual Response on_bad_request(int status, const std::string& cause) = 0;
};

struct Limits {
  std::size_t connections = 0;
  std::size_t message = 0;
  std::size_t outbox = 0;  // bytes waiting for a client that does not read
};

struct PortTaken : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Holds a port from its construction, which throws std::runtime_error with the cause.
class Server {
 public:
  Server(Loop& loop, const std::string& address, int port);
  ~Server();

  int port() const;
  // The handler must live while the loop runs, or until another is given. That one gets the next requests,
  // and the sockets of the one before are closed.
  void serve(HttpHandler& handler, Limits limits);
  void close();

 private:
  class Acceptor;
  std::shared_ptr<Acceptor> acceptor_;
};

}  // namespace heraldo::net
