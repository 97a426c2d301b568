#include "net/internal/outbox.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>

namespace heraldo::net {

Outbox::Outbox(TcpSocket socket) : state_(std::make_shared<State>(std::move(socket))) {}

Outbox::State::State(TcpSocket connected)
    : socket(std::move(connected)), emptied(socket.get_executor(), asio::steady_timer::time_point::max()) {
  ErrorCode error;
  socket.non_blocking(true, error);
  if (error) hang_up();
}

asio::mutable_buffer Outbox::State::make_room(std::size_t size) {
  if (!std::exchange(busy, true)) {
    asio::post(socket.get_executor(), [self = shared_from_this()] { self->send(); });
  }
  next.resize(next.size() + size);
  return asio::buffer(next) + (next.size() - size);
}

void Outbox::State::send() {
  if (!leaving.empty() || next.empty()) return;
  leaving.swap(next);
  // The kernel nearly always takes it all at once, which spares a turn of the loop.
  ErrorCode error;
  const std::size_t taken = socket.write_some(asio::buffer(leaving), error);
  if (taken == leaving.size() || (error && error != asio::error::would_block)) return on_sent(error);
  leaving.erase(0, taken).shrink_to_fit();
  asio::async_write(
      socket, asio::buffer(leaving),
      [self = shared_from_this()](ErrorCode late, std::size_t /*size*/) { self->on_sent(late); });
}

void Outbox::State::on_sent(ErrorCode error) {
  // Ten thousand idle phones should hold no buffers.
  std::string().swap(leaving);
  if (error) hang_up();
  if (!next.empty()) return send();
  busy = false;
  emptied.cancel();
}

void Outbox::State::hang_up() {
  ErrorCode ignored;
  socket.close(ignored);
}

}  // namespace heraldo::net
