#pragma once

#include <map>

#include "app/services/field_worker.hpp"
#include "field/park/plan.hpp"

namespace heraldo::app {

// The one attachment that travels with a log. The picture of the park stays behind.
inline const std::string plan_attachment = "field";

// A game's plan, with its JSON written beforehand so that the game thread only has to send it.
struct SavedPlan {
  // A plan that was only fitted to fewer props keeps the revision of the one that is saved.
  explicit SavedPlan(field::Plan made, const std::string& saved = "");

  field::Plan plan;
  std::string stored_json;
  std::string revision;
  // With the revision.
  std::string whole_json;
  std::string players_json;
};

// Differs for each text, and is empty for none.
std::string revision_of(const std::string& text);

// What a game asks of its plan now.
struct FieldNeeds {
  field::Counts counts;
  bool field_fights = false;

  bool operator==(const FieldNeeds&) const = default;
};
FieldNeeds field_needs_of(const Game& game);

// A saved plan as FieldPlans gives it for that game. Slow: not for the game thread.
std::string fitted_plan_json(const std::string& saved, const Game& game);

// Keeps each game's plan as its attachment `field`, and makes it follow the game's needs.
class FieldPlans {
 public:
  // Gets null if the game has no plan. It replies, and must not throw.
  using Reader = std::function<void(const std::shared_ptr<const SavedPlan>&)>;

  explicit FieldPlans(Services& services) : services_(services), worker_(services.loop) {}

  FieldWorker& worker() { return worker_; }

  // At once, unless the plan has to be fitted to new counts. If that fails, `reply` gets the error instead.
  void read(const std::string& game, Reader reader, net::Reply reply);
  // Null removes the plan. Throws 404 if the game has gone, 409 if its plan is no longer the revision that
  // this one `replaces`, or StorageError.
  void save(const std::string& game, const std::shared_ptr<const SavedPlan>& kept,
            const std::optional<std::string>& replaces = std::nullopt);
  // The same for any attachment, after a job during which the game may have been deleted.
  void attach(const std::string& game, std::string name, std::string body);

 private:
  // What a saved plan became for some needs.
  struct Fitted {
    std::string saved;
    FieldNeeds needs;
    std::shared_ptr<const SavedPlan> kept;
  };
  struct Waiter {
    Reader reader;
    net::Reply reply;
  };

  std::string saved_plan(const std::string& game);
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
