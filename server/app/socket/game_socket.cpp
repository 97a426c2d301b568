#include "app/socket/game_socket.hpp"

#include "app/http/credentials.hpp"
#include "app/http/responses.hpp"
#include "app/services/play.hpp"
#include "core/reader.hpp"
#include "host/commands/dispatch.hpp"

namespace heraldo::app {
namespace {

constexpr std::chrono::seconds time_to_say_hello{10};
constexpr std::chrono::milliseconds head_start_on_a_cookie{300};

// A crowd's views take longer than the commit, so there an ack does not wait to share a packet with its
// patch.
constexpr std::size_t smallest_crowd = 48;

// While a game is being loaded, a socket that has sent so many is read slowly.
constexpr std::size_t most_early_messages = 8;
constexpr std::chrono::milliseconds rest_for_an_early_message{100};

// Scripts cannot see why an upgrade failed, so a refusal comes after it, as 4000 plus the HTTP status.
constexpr int own_close_codes = 4000;

class GameSocket final : public net::SocketHandler, public host::Subscriber {
 public:
  GameSocket(Services& services, const net::Request& request, std::weak_ptr<net::Socket> socket)
      : services_(services), request_(std::make_unique<net::Request>(request)), socket_(std::move(socket)) {}

  ~GameSocket() override {
    if (!admission_) return;
    admission_->live->subscribers().remove(*this);
    if (host::Contact* contact = phones_contact()) --contact->sockets;
  }

  // A cookie or a header may do without a hello. If they do not, a hello may still bring a token.
  void try_without_hello() {
    if (admission_) return;
    try {
      enter(std::nullopt);
    } catch (const std::exception&) {
      if (request_->headers.contains("authorization")) turn_away();
    }
  }

  void give_up_on_hello() {
    if (!admission_) close(own_close_codes + 401, "No hello came.");
  }

  // Once the game is loaded.
  void take_early_messages() {
    is_ready_ = true;
    for (const std::string& text : std::exchange(early_messages_, {})) on_message(text);
  }

  void on_message(std::string_view text) override {
    if (!is_ready_) return keep_for_later(text);
    note_contact();
    brake_flood(text.size());
    std::optional<std::string> id;
    try {
      Json json = parse_json(text);
      id = protocol::salvage_id(json);
      std::visit([&](auto&& message) { take(std::forward<decltype(message)>(message)); },
                 protocol::read_client_message(std::move(json)));
    } catch (const BadInput& error) {
      send(protocol::error_message({"malformed", error.what()}, id));
      if (!admission_) close(own_close_codes + 401, "Say hello first.");
    } catch (const std::exception&) {
      turn_away();
    }
  }

  void on_pong() override { note_contact(); }

  void send(std::string message) override {
    if (const auto socket = socket_.lock()) socket->send(std::move(message));
  }

  void disconnect(host::DisconnectReason why) override {
    if (why == host::DisconnectReason::server_stopping) return close(1001, "The server is stopping.");
    if (why == host::DisconnectReason::game_reloaded) return close(1012, "Connect again.");
    if (why == host::DisconnectReason::started_afresh) {
      return close(own_close_codes + 410, "The game was started afresh.");
    }
    close(own_close_codes + 404, "The game was deleted.");
  }

  bool may_stay(const host::PrivateRecords& records) override {
    const auto& [live, bearer, viewer] = admission_.value();
    if (!bearer) return true;
    const bool revoked = services_.access_keys.is_revoked(bearer->by) || sign_outs_in(records) != sign_outs_;
    const bool borrows = viewer.kind == Viewer::Kind::seat && viewer.id != bearer->by;
    if (!revoked && (!borrows || host::may_act_as(records, bearer->by, viewer.id))) return true;
    close(own_close_codes + (revoked ? 401 : 403), "That is no longer yours to see.");
    return false;
  }

  int patch_depth() const override { return patch_depth_; }

 private:
  void enter(const std::optional<std::string>& token) {
    demand_serving(services_);
    Admission admission = admit(services_, *request_, request_->path.at(2), token);
    host::LiveGame& live = *admission.live;
    live.subscribers().add(*this, admission.viewer, live.snapshot(), live.now());
    admission_ = std::move(admission);
    sign_outs_ = sign_outs_in(live.records());
    request_.reset();
    if (host::Contact* contact = phones_contact()) ++contact->sockets;
    const auto socket = socket_.lock();
    const auto& bearer = admission_->bearer;
    if (socket && bearer && bearer->is_official()) socket->allow_messages_of(protocol::largest_with_rules);
  }

  void keep_for_later(std::string_view text) {
    early_messages_.emplace_back(text);
    const auto socket = socket_.lock();
    if (socket && early_messages_.size() >= most_early_messages) socket->rest(rest_for_an_early_message);
  }

  int sign_outs_in(const host::PrivateRecords& records) const {
    const auto& bearer = admission_.value().bearer;
    const host::Seat* seat = bearer ? records.find_seat(bearer->by) : nullptr;
    return seat != nullptr ? seat->sign_outs : 0;
  }

  void take(const protocol::Hello& hello) {
    if (admission_ && admission_->bearer && hello.token) {
      const auto named = services_.access_keys.identify(*hello.token);
      if (!named || named->by != admission_->bearer->by)
        throw BadInput("this socket is already someone else's");
    }
    patch_depth_ = hello.patch_depth;
    if (!admission_) enter(hello.token);
  }

  void demand_admission() {
    try_without_hello();
    if (!admission_) throw BadInput("say hello first");
  }

  void take(const protocol::Ping& ping) {
    demand_admission();
    if (admission_->bearer && !within_rate(services_, *admission_->bearer)) {
      return send(protocol::error_message(too_fast(), std::nullopt));
    }
    send(protocol::pong_message(ping, admission_->live->now()));
  }

  void take(protocol::Command command) {
    demand_admission();
    if (!admission_->bearer) {
      return send(protocol::refused_message(command.id, {"forbidden", "A screen only watches."}));
    }
    const bool crowded = admission_->live->subscribers().size() >= smallest_crowd;
    auto answer = [socket = socket_, id = command.id, crowded](const host::JobResult& result) {
      const auto open = socket.lock();
      if (!open) return;
      open->send(answer_message(result, id));
      if (crowded) open->flush();
    };
    send_command(services_, admission_->live, *admission_->bearer, std::move(command), std::move(answer),
                 number_);
  }

  // All of a player's sockets share one allowance, and so do a game's screens.
  void brake_flood(std::size_t bytes) {
    if (!admission_ || (admission_->bearer && !admission_->bearer->is_player())) return;
    const std::string& sender = admission_->bearer ? admission_->bearer->by : admission_->live->info().id;
    const Throttle::Time now = uptime();
    services_.socket_input.spend(sender, now, 1 + bytes / protocol::kibibyte);
    if (const auto socket = socket_.lock()) socket->rest(services_.socket_input.wait(sender, now));
  }

  host::Contact* phones_contact() const {
    if (!admission_ || !admission_->bearer || host::is_official(admission_->bearer->by)) return nullptr;
    return &admission_->live->contacts()[admission_->bearer->by];
  }

  void note_contact() const {
    if (host::Contact* contact = phones_contact()) contact->last = services_.host.date();
  }

  // For the exception being handled.
  void turn_away() { close(own_close_codes + exception_response().status, "Not admitted."); }

  void close(int code, const char* reason) {
    if (const auto socket = socket_.lock()) socket->close(static_cast<std::uint16_t>(code), reason);
  }

  Services& services_;
  std::unique_ptr<net::Request> request_;  // until the hello
  std::weak_ptr<net::Socket> socket_;
  std::uint64_t number_ = ++services_.sockets_opened;
  bool is_ready_ = false;
  std::vector<std::string> early_messages_;
  std::optional<Admission> admission_;
  int sign_outs_ = 0;  // of its hero, when it was admitted
  int patch_depth_ = protocol::usual_patch_depth;
};

void greet(net::Loop& loop, const std::shared_ptr<GameSocket>& handler, bool has_only_a_cookie) {
  if (has_only_a_cookie) {
    // A program that joins several players may hold the last one's cookie, and name another in its hello.
    loop.after(head_start_on_a_cookie, [weak = std::weak_ptr(handler)] {
      if (const auto waiting = weak.lock()) waiting->try_without_hello();
    });
  } else {
    handler->try_without_hello();
  }
  loop.after(time_to_say_hello, [weak = std::weak_ptr(handler)] {
    if (const auto waiting = weak.lock()) waiting->give_up_on_hello();
  });
  handler->take_early_messages();
}

}  // namespace

std::shared_ptr<net::SocketHandler> open_game_socket(Services& services, const net::Request& request,
                                                     std::weak_ptr<net::Socket> socket) {
  auto handler = std::make_shared<GameSocket>(services, request, std::move(socket));
  const bool has_only_a_cookie =
      request.headers.contains("cookie") && !request.headers.contains("authorization");
  services.host.load(request.path.at(2), [&services, weak = std::weak_ptr(handler), has_only_a_cookie] {
    if (const auto waiting = weak.lock()) greet(services.loop, waiting, has_only_a_cookie);
  });
  return handler;
}

}  // namespace heraldo::app
