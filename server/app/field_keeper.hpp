#pragma once

#include <map>

#include "app/field_worker.hpp"
#include "field/park/plan.hpp"

namespace heraldo::app {

// The one attachment that travels with a log. The picture of the park stays behind.
inline const std::string plan_attachment = "field";

// A game's plan, with its JSON written beforehand so that the game thread only has to send it.
struct KeptPlan {
  explicit KeptPlan(field::Plan made);

  field::Plan plan;
  std::string whole_json;
  std::string players_json;
};

// How many props of each kind the game has now.
field::Counts prop_counts_of(const host::Table& table);

// Keeps each game's plan as its attachment `field`, and makes it follow the game's prop counts.
class FieldKeeper {
 public:
  // Gets null if the game has no plan. It replies, and must not throw.
  using Reader = std::function<void(const std::shared_ptr<const KeptPlan>&)>;

  explicit FieldKeeper(Services& services) : services_(services), worker_(services.loop) {}

  FieldWorker& worker() { return worker_; }

  // At once, unless the plan has to be fitted to new counts. If that fails, `reply` gets the error instead.
  void read(const std::string& game, Reader reader, net::Reply reply);
  // Null removes the plan. Throws 404 if the game has gone, or StorageError.
  void save(const std::string& game, const std::shared_ptr<const KeptPlan>& kept);
  // The same for any attachment, after a job during which the game may have been deleted.
  void attach(const std::string& game, std::string name, std::string body);

 private:
  // What a saved plan became for some counts.
  struct Fitted {
    std::string saved;
    field::Counts counts;
    std::shared_ptr<const KeptPlan> kept;
  };
  struct Waiter {
    Reader reader;
    net::Reply reply;
  };

  void fit(const std::string& game, Fitted wanted);
  void keep(const std::string& game, Fitted fitted, bool has_grown);
  void remember(const std::string& game, Fitted fitted);
  void wake(const std::string& game, const net::Response& outcome);

  Services& services_;
  FieldWorker worker_;
  std::map<std::string, Fitted> fitted_;
  // A game has one fitting under way at most, however many phones ask.
  std::map<std::string, std::vector<Waiter>> waiting_;
};

}  // namespace heraldo::app
