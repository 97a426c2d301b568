#pragma once

#include "host/host.hpp"

namespace heraldo::host {

// A marshal is kept as an assistant too, and is told from one by the id.
struct Assistant {
  std::string id;
  std::string name;
  std::string key_hash;
  bool revoked = false;
  std::optional<std::string> post;  // a marshal's
  std::optional<std::string> game;  // to which a marshal was sent
  std::optional<int> place;         // of a marshal, in the order of appointment
};
HERALDO_STRUCT_WITH_OPTIONAL(Assistant, (id, name, key_hash, revoked), (post, game, place))

// Who holds a credential.
struct Bearer {
  std::string by;  // the referee, an assistant, a marshal or a seat, as the journal names them
  db::GameRow game = db::no_game;  // a player's

  bool is_player() const { return game != db::no_game; }
  bool is_marshal() const { return host::is_marshal(by); }
  bool is_official() const { return !is_player() && host::is_official(by); }
  bool is_referee() const { return by == the_referee; }
};

// The referee's key, the keys of assistants and marshals, and the players' tokens.
class AccessKeys {
 public:
  // Without `given_key`, one is made on the first start and kept.
  AccessKeys(Host& host, std::optional<std::string> given_key);

  // What the login link carries. A given key is not ours to print, so the link has one derived from it.
  const std::string& link_key() const { return link_key_; }
  std::optional<Bearer> identify(std::string_view credential) const;
  bool is_revoked(const std::string& by) const;

  const std::vector<Assistant>& assistants() const { return assistants_; }
  // Null if there is none.
  const Assistant* find(const std::string& id) const;
  // Returns the assistant's key, of which only the hash is kept.
  std::string add_assistant(std::string name);
  // The same for a marshal. Without a game, they serve the newest.
  std::string add_marshal(std::string name, std::optional<std::string> post, std::optional<std::string> game);
  // A marshal's key follows from the referee's, so it can be shown again for as long as that is the same.
  std::optional<std::string> key_of(const Assistant& marshal) const;
  void move_marshal(Assistant marshal, std::optional<std::string> post, std::optional<std::string> game);
  // False if there is no such assistant.
  bool revoke(const std::string& id);

 private:
  void save(const Assistant& assistant);
  std::string marshal_key(const std::string& id) const;
  void show_marshals();

  Host& host_;
  std::string key_;
  // Works too, since the same key may be given on one laptop and kept on its spare.
  std::string derived_key_;
  std::string link_key_;
  std::vector<Assistant> assistants_;
};

// Makes that key work from the next start, unless another is given. Inside a commit.
void keep_referee_key(db::Store& store, const std::string& key);
// The kept key, made now if there is none or if it is to be replaced.
std::string kept_referee_key(db::Store& store, bool replace = false);

}  // namespace heraldo::host
