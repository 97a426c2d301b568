#pragma once

#include <unordered_map>
#include <utility>

#include "host/views/deep_changes.hpp"

namespace heraldo::host {

// Why a subscriber is disconnected.
enum class DisconnectReason { game_gone, started_afresh, game_reloaded, server_stopping };

// The far end of a view that is kept up to date. Neither call may come back into `Subscribers` at once.
class Subscriber {
 public:
  virtual ~Subscriber() = default;
  virtual void send(std::string message) = 0;
  virtual void disconnect(DisconnectReason why) = 0;
  // Asked whenever the records have changed, before anything more is sent. One that says no has disconnected
  // itself.
  virtual bool may_stay(const PrivateRecords& records) = 0;
  // The most keys in a path of its patches. It may change at any time.
  virtual int patch_depth() const { return protocol::usual_patch_depth; }
};

// Those who watch one game. It is the only way out for a change, and sends each a part only when its own text
// of that part differs: a secret changes no byte, and no count of messages, for anyone else.
class Subscribers {
 public:
  // Why a part could not be written, by whom it was for and by its path.
  using Faults = std::map<std::pair<std::string, std::string>, std::string>;

  // The whole view as a message, for one who does not stay.
  std::string show(Viewer viewer, const Snapshot& snapshot, GameTime now);
  // Sends the whole view.
  void add(Subscriber& subscriber, Viewer viewer, const Snapshot& snapshot, GameTime now);
  void remove(const Subscriber& subscriber);

  // `earlier` is what was last published, if that is known. Without it, or after a jump such as a void, every
  // part is looked at, and those that no longer exist are removed.
  void publish(const Snapshot& snapshot, const Snapshot* earlier, bool has_jumped, GameTime now);
  // Once a second. Whoever has heard nothing for three gets a heartbeat.
  void send_heartbeats(GameTime now);
  void drop_unauthorized(const PrivateRecords& records);
  void disconnect_all(DisconnectReason why);
  bool empty() const { return members_.empty(); }
  std::size_t size() const { return members_.size(); }

  // Such a part is left out or left stale until it can be written. The rest, with any emergency, goes on.
  const Faults& faults() const { return faults_; }
  // Those that have come since this was last called, in words for the log.
  std::vector<std::string> take_new_faults() { return std::exchange(new_faults_, {}); }

 private:
  struct Member {
    Subscriber* subscriber;
    Viewer viewer;
    std::vector<Fingerprint> has;  // by slot
    std::vector<protocol::Change> unsent;
    int quiet_seconds = 0;
  };

  std::size_t slot_of(const Part& part);
  Fingerprint& held_by(Member& member, std::size_t slot) const;
  template <class Writing>
  void contain_fault(const Member& member, std::size_t slot, Writing writing);
  std::string whole_view(Member& member, const Snapshot& snapshot, GameTime now);
  void offer(const Snapshot& snapshot, const Part& part, std::size_t slot, DeepChanges& deep);
  void withdraw(Member& member, std::size_t slot);

  std::vector<Member> members_;
  std::unordered_map<std::string, std::size_t> slots_;
  std::vector<std::string> paths_;     // by slot, as JSON
  std::vector<std::string> sections_;  // by slot; empty for a part that is a whole section
  Faults faults_;
  std::vector<std::string> new_faults_;
};

}  // namespace heraldo::host
