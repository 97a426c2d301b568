#include "net/internal/sessions.hpp"

namespace heraldo::net {
namespace {

#ifdef _WIN32
constexpr bool on_windows = true;
#else
constexpr bool on_windows = false;
#endif

bool is_taken(ErrorCode error) {
  // Windows denies access to a port that another program, or Hyper-V, has reserved.
  return error == asio::error::address_in_use || (on_windows && error == asio::error::access_denied);
}

// Windows lets one program have a port on every address while another has it on loopback, or on IPv6. The
// desk opens on `localhost`, which would then lead to the other.
void demand_port_on_localhost(asio::io_context& context, std::uint16_t port) {
  for (const char* address : {"127.0.0.1", "::1", "::"}) {
    const asio::ip::tcp::endpoint place(asio::ip::make_address(address), port);
    TcpSocket trial(context.get_executor());
    ErrorCode error;
    trial.open(place.protocol(), error);
    if (!error) trial.bind(place, error);
    if (is_taken(error)) throw boost::system::system_error(error);
  }
}

}  // namespace

class Server::Acceptor : public std::enable_shared_from_this<Acceptor> {
 public:
  // Elsewhere, reusing an address lets a restart have its port at once. Windows allows that anyway, and there
  // it would let a second server take the port of a live one. Its SO_EXCLUSIVEADDRUSE is no better: that
  // keeps a restart out for as long as a sleeping phone leaves its old connection unanswered.
  Acceptor(asio::io_context& context, const asio::ip::tcp::endpoint& endpoint)
      : acceptor_(context.get_executor(), endpoint, /*reuse_addr=*/!on_windows), rest_(context) {}

  int port() const { return acceptor_.local_endpoint().port(); }

  void serve(HttpHandler& handler, Limits limits) {
    server_->handler = &handler;
    server_->limits = limits;
    if (++server_->handlers_so_far == 1) accept();
  }

  void close() {
    ErrorCode ignored;
    acceptor_.close(ignored);
  }

 private:
  void accept() {
    if (!acceptor_.is_open()) return;
    acceptor_.async_accept([self = shared_from_this()](ErrorCode error, TcpSocket socket) {
      self->on_accept(error, std::move(socket));
    });
  }

  void on_accept(ErrorCode error, TcpSocket socket) {
    WaitingClients& waiting = server_->waiting;
    if (error) {
      const bool made_room = error == asio::error::no_descriptors && waiting.make_room();
      // With nothing changed, trying again at once would spin.
      return made_room ? accept() : accept_later();
    }
    const bool has_room = static_cast<std::size_t>(server_.use_count()) <= server_->limits.connections;
    if (has_room || waiting.make_room()) {
      socket.set_option(asio::ip::tcp::no_delay(true), error);
      start_http_session(std::move(socket), server_);
    }
    accept();
  }

  void accept_later() {
    rest_.expires_after(std::chrono::milliseconds(100));
    rest_.async_wait([self = shared_from_this()](ErrorCode /*error*/) { self->accept(); });
  }

  asio::basic_socket_acceptor<asio::ip::tcp, asio::io_context::executor_type> acceptor_;
  asio::steady_timer rest_;
  std::shared_ptr<ServerState> server_ = std::make_shared<ServerState>();
};

Server::Server(Loop& loop, const std::string& address, int port) {
  const std::string failure = "cannot listen on " + address + " port " + std::to_string(port) + ": ";
  ErrorCode unreadable;
  const auto ip = asio::ip::make_address(address == "localhost" ? "127.0.0.1" : address, unreadable);
  if (unreadable) throw std::runtime_error(failure + "that is not an IP address");
  const asio::ip::tcp::endpoint place(ip, static_cast<std::uint16_t>(port));
  try {
    if (on_windows && (ip.is_unspecified() || ip.is_loopback())) {
      demand_port_on_localhost(loop.engine().context, place.port());
    }
    acceptor_ = std::make_shared<Acceptor>(loop.engine().context, place);
  } catch (const boost::system::system_error& error) {
    if (!is_taken(error.code())) throw std::runtime_error(failure + error.code().message());
    throw PortTaken(failure + "the port is already in use; stop that program or choose another with --port");
  }
}

Server::~Server() {
  close();
}

int Server::port() const {
  return acceptor_->port();
}

void Server::serve(HttpHandler& handler, Limits limits) {
  acceptor_->serve(handler, limits);
}

void Server::close() {
  acceptor_->close();
}

}  // namespace heraldo::net
