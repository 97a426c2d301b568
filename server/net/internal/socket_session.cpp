#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "net/internal/outbox.hpp"
#include "net/internal/sessions.hpp"

namespace heraldo::net {
namespace {

namespace websocket = boost::beast::websocket;

constexpr std::chrono::seconds time_for_a_handshake{10};
constexpr std::chrono::seconds longest_silence{40};  // it is pinged halfway
constexpr std::size_t largest_idle_buffer = 4096;
constexpr std::size_t several_packets = 4096;

class SocketSession final : public Socket, public std::enable_shared_from_this<SocketSession> {
 public:
  SocketSession(TcpSocket socket, std::shared_ptr<ServerState> server)
      : stream_(std::move(socket)), server_(std::move(server)) {
    stream_.set_option(websocket::stream_base::timeout{time_for_a_handshake, longest_silence, true});
    stream_.read_message_max(server_->limits.message);
    stream_.auto_fragment(false);
    stream_.control_callback([this](websocket::frame_type kind, boost::beast::string_view /*payload*/) {
      if (handler_ && !is_orphan() && kind == websocket::frame_type::pong) handler_->on_pong();
    });
  }

  void accept(const HttpRequest& upgrade, Request request) {
    stream_.async_accept(upgrade, [self = shared_from_this(), request = std::move(request)](ErrorCode error) {
      if (error) return;
      self->handler_ = self->server_->handler->on_socket(request, self);
      self->opened_under_ = self->server_->handlers_so_far;
      self->read();
    });
  }

  void send(std::string text) override {
    if (leaving_ || !stream_.is_open()) return;
    const std::size_t waiting = stream_.next_layer().waiting_bytes();
    // A client that does not read would not read a close frame either.
    if (waiting > 0 && waiting + text.size() > server_->limits.outbox) return hang_up();
    // The outbox takes a whole frame at once, so this neither blocks nor falls inside one of Beast's own.
    ErrorCode error;
    stream_.write(asio::buffer(text), error);
    if (error) return hang_up();
    // It has no packet to share, and a crowd's whole views should not all wait here for the turn to end.
    if (text.size() > several_packets) flush();
  }

  void flush() override { stream_.next_layer().flush(); }

  void close(std::uint16_t code, std::string reason) override {
    if (std::exchange(leaving_, true)) return;
    websocket::close_reason farewell(code);
    farewell.reason = reason.substr(0, farewell.reason.max_size());
    stream_.async_close(farewell, [self = shared_from_this()](ErrorCode /*error*/) {});
  }

  void rest(std::chrono::milliseconds time) override { rest_ = time; }

  void allow_messages_of(std::size_t bytes) override { stream_.read_message_max(bytes); }

 private:
  bool is_orphan() const { return opened_under_ != server_->handlers_so_far; }

  void read() {
    stream_.async_read(inbox_, [self = shared_from_this()](ErrorCode error, std::size_t size) {
      self->on_read(error, size);
    });
  }

  void on_read(ErrorCode error, std::size_t size) {
    if (error) {
      hang_up();
      return handler_.reset();
    }
    if (is_orphan()) close(websocket::close_code::service_restart, "Connect again.");
    if (!leaving_) handler_->on_message({static_cast<const char*>(inbox_.data().data()), size});
    inbox_.clear();
    if (inbox_.capacity() > largest_idle_buffer) inbox_.shrink_to_fit();
    if (rest_.count() == 0) return read();
    const auto timer = std::make_shared<asio::steady_timer>(stream_.get_executor(), std::exchange(rest_, {}));
    timer->async_wait([self = shared_from_this(), timer](ErrorCode /*error*/) { self->read(); });
  }

  void hang_up() {
    leaving_ = true;
    stream_.next_layer().hang_up();
  }

  // Without permessage-deflate, which Safari has had faults in.
  websocket::stream<Outbox, false> stream_;
  std::shared_ptr<ServerState> server_;
  std::shared_ptr<SocketHandler> handler_;
  boost::beast::flat_buffer inbox_;
  std::chrono::milliseconds rest_{};
  int opened_under_ = 0;
  bool leaving_ = false;
};

}  // namespace

void start_socket_session(TcpSocket socket, std::shared_ptr<ServerState> server, const HttpRequest& upgrade,
                          Request request) {
  std::make_shared<SocketSession>(std::move(socket), std::move(server))->accept(upgrade, std::move(request));
}

}  // namespace heraldo::net
