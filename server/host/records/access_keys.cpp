#include "host/records/access_keys.hpp"

#include "core/lists.hpp"
#include "host/records/seating.hpp"
#include "host/records/secrets.hpp"

namespace heraldo::host {

namespace {

std::string derived_key(const std::string& key) {
  return sha256_hex("link:" + key).substr(0, 32);
}

}  // namespace

void keep_referee_key(db::Store& store, const std::string& key) {
  const auto kept = store.record(db::no_game, "server", "referee_key");
  if (!kept || derived_key(*kept) != key) store.put(db::no_game, {"server", "referee_key", key});
}

std::string kept_referee_key(db::Store& store, bool replace) {
  if (const auto kept = store.record(db::no_game, "server", "referee_key"); kept && !replace) return *kept;
  // Short enough to type on a phone, at 120 bits.
  std::string key = new_id(24);
  store.commit([&] { keep_referee_key(store, key); });
  return key;
}

AccessKeys::AccessKeys(Host& host, std::optional<std::string> given_key)
    : host_(host),
      key_(given_key ? *given_key : kept_referee_key(host.store())),
      derived_key_(derived_key(key_)),
      link_key_(given_key ? derived_key_ : key_) {
  for (const db::Record& record : host.store().records(db::no_game, "assistant")) {
    assistants_.push_back(Json::parse(record.body).get<Assistant>());
  }
  std::ranges::stable_sort(assistants_, {}, [](const Assistant& each) { return each.place.value_or(0); });
  show_marshals();
}

std::optional<Bearer> AccessKeys::identify(std::string_view credential) const {
  // Looked up by hash, so the time taken says nothing about any token.
  const std::string hash = token_hash(credential);
  if (const auto login = host_.store().login(hash)) return Bearer{login->seat, login->game};
  if (same_secret(credential, key_) || same_secret(credential, derived_key_)) {
    return Bearer{std::string(the_referee)};
  }
  const Assistant* assistant =
      find_where(assistants_, [&](const Assistant& each) { return same_code(each.key_hash, hash); });
  if (assistant == nullptr || assistant->revoked) return std::nullopt;
  return Bearer{assistant->id};
}

bool AccessKeys::is_revoked(const std::string& by) const {
  return std::ranges::any_of(assistants_,
                             [&](const Assistant& each) { return each.id == by && each.revoked; });
}

const Assistant* AccessKeys::find(const std::string& id) const {
  return find_where(assistants_, [&](const Assistant& each) { return each.id == id; });
}

void AccessKeys::save(const Assistant& assistant) {
  host_.commit([&] { host_.store().put(db::no_game, {"assistant", assistant.id, Json(assistant).dump()}); });
  const auto known = std::ranges::find(assistants_, assistant.id, &Assistant::id);
  (known != assistants_.end() ? *known : assistants_.emplace_back()) = assistant;
  for (const auto& [game, live] : host_.games().all()) live->subscribers().drop_unauthorized(live->records());
  show_marshals();
}

void AccessKeys::show_marshals() {
  Marshals serving;
  for (const Assistant& each : assistants_) {
    if (is_marshal(each.id) && !each.revoked) serving.push_back({each.id, each.name, each.post});
  }
  host_.games().set_marshals(std::move(serving));
}

std::string AccessKeys::add_assistant(std::string name) {
  std::string key = new_id(24);
  const Assistant assistant{std::string(assistant_prefix) + new_id(6), std::move(name), token_hash(key)};
  save(assistant);
  return key;
}

std::string AccessKeys::marshal_key(const std::string& id) const {
  return sha256_hex(id + ":" + derived_key_).substr(0, 30);
}

std::string AccessKeys::add_marshal(std::string name, std::optional<std::string> post,
                                    std::optional<std::string> game) {
  const std::string id = std::string(marshal_prefix) + new_id(6);
  std::string key = marshal_key(id);
  save({id, std::move(name), token_hash(key), false, std::move(post), std::move(game),
        size_of(assistants_) + 1});
  return key;
}

std::optional<std::string> AccessKeys::key_of(const Assistant& marshal) const {
  const std::string key = marshal_key(marshal.id);
  return token_hash(key) == marshal.key_hash ? std::optional(key) : std::nullopt;
}

void AccessKeys::move_marshal(Assistant marshal, std::optional<std::string> post,
                              std::optional<std::string> game) {
  marshal.post = std::move(post);
  if (game) marshal.game = std::move(game);
  save(marshal);
}

bool AccessKeys::revoke(const std::string& id) {
  const Assistant* serving = find(id);
  if (serving == nullptr) return false;
  Assistant revoked = *serving;
  revoked.revoked = true;
  save(revoked);
  return true;
}

}  // namespace heraldo::host
