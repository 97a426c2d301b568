// The least that a server on Beast and SQLite can do for a command: save it, acknowledge it, and pass it on
// to the sender's room. It reads nothing of the command, and shares no code with Heraldo. A socket's first
// message names its room.

#include <deque>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <sqlite3.h>

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, Executor>;

class Journal {
 public:
  explicit Journal(const char* file) {
    expect(SQLITE_OK, sqlite3_open(file, &database_));
    const char* set_up = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE entries (line)";
    expect(SQLITE_OK, sqlite3_exec(database_, set_up, nullptr, nullptr, nullptr));
    expect(SQLITE_OK, sqlite3_prepare_v2(database_, "INSERT INTO entries VALUES (?)", -1, &insert_, nullptr));
  }

  void commit(const std::string& line) {
    sqlite3_bind_text(insert_, 1, line.data(), static_cast<int>(line.size()), SQLITE_STATIC);
    expect(SQLITE_DONE, sqlite3_step(insert_));
    sqlite3_reset(insert_);
  }

 private:
  void expect(int wanted, int status) const {
    if (status != wanted) throw std::runtime_error(sqlite3_errmsg(database_));
  }

  sqlite3* database_ = nullptr;
  sqlite3_stmt* insert_ = nullptr;
};

class Phone;
using Room = std::vector<std::shared_ptr<Phone>>;

struct Floor {
  Journal journal;
  std::map<std::string, Room> rooms;
};

class Phone : public std::enable_shared_from_this<Phone> {
 public:
  Phone(Socket socket, Floor& floor) : stream_(std::move(socket)), floor_(floor) {}

  void start() {
    stream_.async_accept([self = shared_from_this()](beast::error_code error) {
      if (!error) self->read();
    });
  }

 private:
  void read() {
    stream_.async_read(inbox_, [self = shared_from_this()](beast::error_code error, std::size_t size) {
      if (error) return;
      self->take(beast::buffers_to_string(self->inbox_.data()));
      self->inbox_.consume(size);
      self->read();
    });
  }

  void take(const std::string& message) {
    if (room_ == nullptr) {
      room_ = &floor_.rooms[message];
      room_->push_back(shared_from_this());
      return send("welcome");
    }
    floor_.journal.commit(message);
    send("ack");
    for (const auto& phone : *room_) phone->send(message);
  }

  void send(std::string text) {
    outbox_.push_back(std::move(text));
    if (outbox_.size() == 1) write_next();
  }

  void write_next() {
    const auto frame = asio::buffer(outbox_.front());
    stream_.async_write(frame, [self = shared_from_this()](beast::error_code error, std::size_t /*size*/) {
      self->outbox_.pop_front();
      if (!error && !self->outbox_.empty()) self->write_next();
    });
  }

  beast::websocket::stream<Socket, false> stream_;
  Floor& floor_;
  Room* room_ = nullptr;
  beast::flat_buffer inbox_;
  std::deque<std::string> outbox_;
};

void accept(Acceptor& acceptor, Floor& floor) {
  acceptor.async_accept([&](beast::error_code error, Socket socket) {
    if (error) throw beast::system_error(error);
    socket.set_option(asio::ip::tcp::no_delay(true));
    std::make_shared<Phone>(std::move(socket), floor)->start();
    accept(acceptor, floor);
  });
}

}  // namespace

int main(int count, char** words) {
  if (count != 2) {
    std::cerr << "usage: bench_floor NEW-DATABASE\n";
    return 2;
  }
  asio::io_context context(1);
  Floor floor{Journal(words[1]), {}};
  Acceptor acceptor(context.get_executor(), {asio::ip::address_v4::loopback(), 0});
  accept(acceptor, floor);
  std::cout << "Listening on " << acceptor.local_endpoint() << std::endl;
  context.run();
}
