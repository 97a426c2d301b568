#include <optional>

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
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
    if (boost::beast::websocket::is_upgrade(message) && server_->handler->accepts_socket(request_)) {
      return start_socket_session(std::move(socket_), server_, message, std::move(request_));
    }
    if (parser_->is_done()) return on_body({});

    limit_ = server_->handler->body_limit(request_);
    if (parser_->content_length().value_or(0) > limit_) return give_up(http::error::body_limit);
    parser_->body_limit(limit_);
    wait_on_client(time_for_a_body, parser_->content_length().value_or(limit_));
    if (!boost::beast::iequals(message[http::field::expect], "100-continue")) return read_body({});
    static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(go_on), then(&HttpSession::read_body));
  }

  void read_body(ErrorCode error) {
    if (!error) http::async_read(socket_, buffer_, *parser_, then(&HttpSession::on_body));
  }

  void on_body(ErrorCode error) {
    if (error) return give_up(error);
    server_->waiting.leave(place_);
    deadline_.cancel();
    const bool keep_alive = parser_->get().keep_alive();
    request_.body = std::move(parser_->get().body());
    server_->handler->on_request(std::move(request_),
                                 [self = shared_from_this(), keep_alive](Response response) {
                                   self->write(std::move(response), keep_alive);
                                 });
  }

  void give_up(ErrorCode error) {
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
    if (response.status != 304) response_.content_length(response_.body().size());
    if (parser_->get().method() == http::verb::head) response_.body().clear();
    wait_on_client(time_for_a_reply, response_.body().size());
    http::async_write(socket_, response_, then(&HttpSession::on_written));
  }

  void on_written(ErrorCode error) {
    if (error) return;
    if (std::exchange(response_, {}).keep_alive()) return read_header();
    socket_.shutdown(TcpSocket::shutdown_send, error);
    wait_on_client(time_to_hang_up);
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
  std::optional<http::request_parser<http::string_body>> parser_;
  std::size_t limit_ = 0;
  Request request_;
  http::response<http::string_body> response_;
};

}  // namespace

void start_http_session(TcpSocket socket, std::shared_ptr<ServerState> server) {
  std::make_shared<HttpSession>(std::move(socket), std::move(server))->read_header();
}

}  // namespace heraldo::net
