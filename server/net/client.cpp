#include "net/client.hpp"

#include <boost/asio/connect.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <boost/url/parse.hpp>

#include "net/internal/engine.hpp"

namespace heraldo::net {

// One connection. Beast's blocking calls have no deadline, so each is an asynchronous one that is waited for.
class Client::Connection {
 public:
  Connection(const std::string& host, const std::string& port, std::chrono::milliseconds patience)
      : authority_(host + ":" + port), patience_(patience) {
    ErrorCode error;
    const std::string bare_host = host.starts_with('[') ? host.substr(1, host.size() - 2) : host;
    const auto places = asio::ip::tcp::resolver(context_).resolve(bare_host, port, error);
    if (error) throw Disconnected(error.message());
    asio::async_connect(stream_.next_layer(), places, Note{&outcome_});
    finish();
  }

  Response exchange(const std::string& path, const std::string& token, const std::string& body) {
    namespace http = boost::beast::http;
    constexpr int version = 11;
    constexpr std::uint64_t largest_reply = std::uint64_t{64} << 20U;
    request_ = {body.empty() ? http::verb::get : http::verb::post, path, version, body};
    request_.set(http::field::host, authority_);
    request_.set(http::field::content_type, "application/json");
    if (!token.empty()) request_.set(http::field::authorization, "Bearer " + token);
    request_.prepare_payload();
    http::async_write(stream_.next_layer(), request_, Note{&outcome_});
    finish();
    response_.body_limit(largest_reply);
    http::async_read(stream_.next_layer(), inbox_, response_, Note{&outcome_});
    finish();
    return {.status = static_cast<int>(response_.get().result_int()),
            .body = std::move(response_.get().body())};
  }

  void upgrade(const std::string& path, const std::string& token) {
    namespace websocket = boost::beast::websocket;
    stream_.set_option(websocket::stream_base::decorator([token](websocket::request_type& request) {
      request.set(boost::beast::http::field::authorization, "Bearer " + token);
    }));
    stream_.async_handshake(authority_, path, Note{&outcome_});
    finish();
    stream_.async_read(inbox_, Note{&read_});
  }

  void write(const std::string& text) {
    outbox_ = text;
    stream_.async_write(asio::buffer(outbox_), Note{&outcome_});
    finish();
  }

  std::optional<std::string> read(std::chrono::milliseconds patience) {
    if (!await(read_, patience)) return std::nullopt;
    std::string text = boost::beast::buffers_to_string(inbox_.data());
    inbox_.clear();
    stream_.async_read(inbox_, Note{&read_});
    return text;
  }

 private:
  using Result = std::optional<ErrorCode>;

  struct Note {
    Result* result;
    void operator()(ErrorCode error, const auto&... /*details*/) const { *result = error; }
  };

  // Patience is for silence, so a long reply on a slow network gets through.
  bool await(Result& result, std::chrono::milliseconds patience) {
    context_.restart();
    while (!result) {
      if (context_.run_one_for(patience) == 0) return false;
    }
    const ErrorCode error = *result;
    result.reset();
    if (error) throw Disconnected(error.message());
    return true;
  }

  void finish() {
    if (!await(outcome_, patience_)) throw Disconnected("no answer");
  }

  // What an unfinished operation may refer to comes first, and so goes last.
  std::string authority_;
  std::chrono::milliseconds patience_;
  boost::beast::http::request<boost::beast::http::string_body> request_;
  boost::beast::http::response_parser<boost::beast::http::string_body> response_;
  boost::beast::flat_buffer inbox_;
  std::string outbox_;
  Result outcome_;
  Result read_;
  asio::io_context context_{1};
  boost::beast::websocket::stream<TcpSocket, false> stream_{context_.get_executor()};
};

Client::Client(const std::string& url, std::chrono::milliseconds patience) : patience_(patience) {
  const auto parts = boost::urls::parse_uri(url);
  if (!parts || parts->scheme_id() != boost::urls::scheme::http || parts->encoded_host().empty()) {
    throw std::invalid_argument("the server's address must be like http://192.168.1.20:8080, not " + url);
  }
  host_ = std::string(parts->encoded_host());
  port_ = parts->has_port() ? std::string(parts->port()) : "80";
}

Client::~Client() = default;

Response Client::request(const std::string& path, const std::string& token, const std::string& body) {
  return Connection(host_, port_, patience_).exchange(path, token, body);
}

void Client::open_socket(const std::string& path, const std::string& token) {
  socket_ = std::make_unique<Connection>(host_, port_, patience_);
  socket_->upgrade(path, token);
}

void Client::send(const std::string& text) {
  socket_->write(text);
}

std::optional<std::string> Client::receive(std::chrono::milliseconds patience) {
  return socket_->read(patience);
}

}  // namespace heraldo::net
