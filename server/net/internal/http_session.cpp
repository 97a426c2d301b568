#include <optional>

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/url/parse.hpp>

#include "net/internal/sessions.hpp"

namespace heraldo::net {
namespace {

namespace http = boost::beast::http;
using namespace std::chrono_literals;

constexpr std::uint32_t largest_header = 16 * 1024;
constexpr auto time_for_headers = 30s;
constexpr auto time_for_a_body = 120s;
constexpr auto time_for_a_reply = 120s;
constexpr auto time_to_hang_up = 3s;

std::optional<Request> describe(const HttpRequest& message, std::string peer) {
  const auto url = boost::urls::parse_origin_form(message.target());
  if (!url) return std::nullopt;
  Request request{.method = std::string(message.method_string()), .peer = std::move(peer)};
  for (std::string segment : url->segments()) {
    if (!segment.empty()) request.path.push_back(std::move(segment));
  }
  for (const auto& parameter : url->params()) request.query[parameter.key] = parameter.value;
  for (const auto& field : message) {
    std::string name(field.name_string());
    for (char& letter : name) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    request.headers[name] = std::string(field.value());
  }
  return request;
}

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(TcpSocket socket, std::shared_ptr<ServerState> server)
      : socket_(std::move(socket)), deadline_(socket_.get_executor()), server_(std::move(server)) {
    ErrorCode ignored;
    peer_ = socket_.remote_endpoint(ignored).address().to_string();
  }

  ~HttpSession() { server_->waiting.leave(place_); }

  void read_header() {
    parser_.emplace();
    parser_->header_limit(largest_header);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    wait_on_client(time_for_headers);
    http::async_read_header(socket_, buffer_, *parser_, then(&HttpSession::on_header));
  }

 private:
  using Next = std::function<void(ErrorCode, std::size_t)>;

  Next then(void (HttpSession::*step)(ErrorCode)) {
    return
        [self = shared_from_this(), step](ErrorCode error, std::size_t /*bytes*/) { ((*self).*step)(error); };
  }

  // One deadline for the whole step, so that a byte a minute does not keep it open.
  void wait_on_client(std::chrono::seconds time, std::size_t bytes_held = 0) {
    server_->waiting.enter(place_, bytes_held, [this] { hang_up(); });
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](ErrorCode replaced) {
      const auto self = weak.lock();
      if (self && !replaced) self->hang_up();
    });
  }

  void wait_on_server() {
    server_->waiting.leave(place_);
    deadline_.cancel();
  }

  // What the former one was sending or taking belongs to a database that is gone.
  bool has_new_handler() const { return handlers_so_far_ != server_->handlers_so_far; }

  void hang_up() {
    server_->waiting.leave(place_);
    ErrorCode ignored;
    socket_.close(ignored);
  }

  void on_header(ErrorCode error) {
    if (error) return give_up(error);
    const HttpRequest& message = parser_->get();
    auto request = describe(message, peer_);
    if (!request) return reject(400, "The address cannot be read.");
    request_ = std::move(*request);
    handlers_so_far_ = server_->handlers_so_far;
    if (boost::beast::websocket::is_upgrade(message) && server_->handler->accepts_socket(request_)) {
      return start_socket_session(std::move(socket_), server_, message, std::move(request_));
    }
    if (parser_->is_done()) return on_body();

    BodyPlan plan = server_->handler->plan_body(request_);
    limit_ = plan.limit;
    if (parser_->content_length().value_or(0) > limit_) return give_up(http::error::body_limit);
    parser_->body_limit(limit_);
    upload_ = std::move(plan.upload);
    // Beast reads no more at a time than there is room for.
    if (upload_) buffer_.reserve(buffer_.max_size());
    if (!upload_) request_.body.reserve(static_cast<std::size_t>(parser_->content_length().value_or(0)));
    const std::uint64_t held = upload_ ? piece_size : parser_->content_length().value_or(limit_);
    wait_on_client(time_for_a_body, static_cast<std::size_t>(held));
    if (!boost::beast::iequals(message[http::field::expect], "100-continue")) return read_piece({});
    static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(go_on), then(&HttpSession::read_piece));
  }

  void read_piece(ErrorCode error) {
    if (error) return;
    const std::uint64_t most = parser_->content_length_remaining().value_or(limit_);
    const auto room = static_cast<std::size_t>(std::min<std::uint64_t>(most, piece_size));
    const std::size_t held = request_.body.size();
    request_.body.resize(held + room);
    parser_->get().body().data = request_.body.data() + held;
    parser_->get().body().size = room;
    http::async_read(socket_, buffer_, *parser_, then(&HttpSession::on_piece));
  }

  void on_piece(ErrorCode error) {
    if (error && error != http::error::need_buffer) return give_up(error);
    request_.body.resize(request_.body.size() - parser_->get().body().size);
    if (!upload_) return parser_->is_done() ? on_body() : read_piece({});
    if (has_new_handler()) return give_up(asio::error::operation_aborted);
    wait_on_server();
    upload_->add(std::exchange(request_.body, {}),
                 std::bind_front(&HttpSession::on_added, shared_from_this()));
  }

  // An upload may take any time, as long as it keeps coming.
  void on_added(std::optional<Response> refusal) {
    if (refusal) return write(std::move(*refusal), false);
    if (parser_->is_done()) return on_body();
    wait_on_client(time_for_a_body, piece_size);
    read_piece({});
  }

  void on_body() {
    wait_on_server();
    const bool keep_alive = parser_->get().keep_alive();
    request_.upload = std::move(upload_);
    server_->handler->on_request(std::move(request_),
                                 [self = shared_from_this(), keep_alive](Response response) {
                                   self->write(std::move(response), keep_alive);
                                 });
  }

  void give_up(ErrorCode error) {
    if (upload_) upload_->discard([] {});
    if (error == http::error::body_limit) {
      return reject(413, "The body is larger than " + std::to_string(limit_) + " bytes.");
    }
    if (error == http::error::header_limit) return reject(431, "The headers are too large.");
    const bool unreadable = error.category() == make_error_code(http::error::bad_method).category();
    if (unreadable && error != http::error::end_of_stream) {
      reject(400, "That is not HTTP: " + error.message() + ".");
    }
  }

  void reject(int status, const std::string& cause) {
    write(server_->handler->on_bad_request(status, cause), false);
  }

  void write(Response response, bool keep_alive) {
    response_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
    if (!response.content_type.empty()) response_.set(http::field::content_type, response.content_type);
    for (const auto& [name, value] : response.headers) response_.insert(name, value);
    response_.keep_alive(keep_alive);
    rest_ = std::move(response.rest);
    if (response.status != 304) response_.content_length(response_.body().size() + rest_.size);
    if (parser_->get().method() == http::verb::head) {
      response_.body().clear();
      rest_ = {};
    }
    wait_on_client(time_for_a_reply, response_.body().size());
    http::async_write(socket_, response_, then(&HttpSession::on_written));
  }

  void write_piece(std::string piece) {
    if (piece.empty() || piece.size() > rest_.size) return hang_up();
    rest_.size -= piece.size();
    response_.body() = std::move(piece);
    wait_on_client(time_for_a_reply, response_.body().size());
    asio::async_write(socket_, asio::buffer(response_.body()), then(&HttpSession::on_written));
  }

  void on_written(ErrorCode error) {
    if (error) return;
    if (rest_.size > 0) {
      wait_on_server();
      return has_new_handler() ? hang_up()
                               : rest_.next(std::bind_front(&HttpSession::write_piece, shared_from_this()));
    }
    rest_ = {};
    if (std::exchange(response_, {}).keep_alive()) return read_header();
    socket_.shutdown(TcpSocket::shutdown_send, error);
    // A browser reads no refusal until it has sent all.
    wait_on_client(upload_ ? time_for_a_body : time_to_hang_up);
    discard({});
  }

  // Closing with input unread would reset the connection, and the client would never see the answer.
  void discard(ErrorCode error) {
    buffer_.clear();
    if (!error) socket_.async_read_some(buffer_.prepare(largest_header), then(&HttpSession::discard));
  }

  TcpSocket socket_;
  asio::steady_timer deadline_;
  std::shared_ptr<ServerState> server_;
  WaitingClients::Place place_;
  std::string peer_;
  boost::beast::flat_buffer buffer_{std::size_t{4} * largest_header};
  std::optional<http::request_parser<http::buffer_body>> parser_;
  int handlers_so_far_ = 0;  // when the request came
  std::uint64_t limit_ = 0;
  std::shared_ptr<Upload> upload_;
  Request request_;
  http::response<http::string_body> response_;
  Pieces rest_;
};

}  // namespace

void start_http_session(TcpSocket socket, std::shared_ptr<ServerState> server) {
  std::make_shared<HttpSession>(std::move(socket), std::move(server))->read_header();
}

}  // namespace heraldo::net
