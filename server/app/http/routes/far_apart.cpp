#include "app/http/routes/routes.hpp"
#include "app/services/field_plans.hpp"
#include "app/services/sightings.hpp"

// Acts further apart than anyone could have run. They are worked out from the journal and the plan when the
// desk asks, so play never waits for it.

namespace heraldo::app {
namespace {

constexpr double sprint_metres_a_second = 10;
// Props stand some paces from their marks, and players some paces from the props.
constexpr double leeway_metres = 20;
constexpr std::size_t most_flags = 100;
constexpr std::size_t most_games_followed = 32;
constexpr const char* dismissed_kind = "far_apart_dismissed";

// The runs of one game that were too fast. Each is measured once for a plan, however often the desk asks.
class RunJudge {
 public:
  struct Flag {
    Run run;
    double metres = 0;
    double seconds = 0;
  };

  const std::vector<Flag>& catch_up(const host::Timeline& timeline,
                                    const std::shared_ptr<const SavedPlan>& plan) {
    if (plan != plan_) start_with(plan);
    sightings_.catch_up(timeline);
    for (; measured_ < sightings_.runs().size(); ++measured_) measure(sightings_.runs()[measured_]);
    return flags_;
  }

 private:
  void start_with(const std::shared_ptr<const SavedPlan>& plan) {
    plan_ = plan;
    measured_ = 0;
    flags_.clear();
    places_.clear();
    for (const field::Place& place : plan->plan.layout.places()) places_[place.name] = place.at;
  }

  void measure(const Run& run) {
    if (!places_.contains(run.from.place) || !places_.contains(run.to.place)) return;
    const double metres = distance(places_.at(run.from.place), places_.at(run.to.place));
    const double seconds = std::chrono::duration<double>(run.time).count();
    if (metres > leeway_metres + sprint_metres_a_second * seconds) flags_.push_back({run, metres, seconds});
  }

  Sightings sightings_;
  std::shared_ptr<const SavedPlan> plan_;
  std::map<std::string, field::Point> places_;
  std::size_t measured_ = 0;
  std::vector<Flag> flags_;
};

// The newest first.
Json open_flags(const host::PendingChanges& game, const std::vector<db::Record>& dismissals,
                const std::vector<RunJudge::Flag>& all) {
  std::set<std::string> dismissed;
  for (const db::Record& record : dismissals) dismissed.insert(record.key);

  Json flags = Json::array();
  for (auto flag = all.rbegin(); flag != all.rend() && flags.size() < most_flags; ++flag) {
    const Run& run = flag->run;
    if (dismissed.contains(std::to_string(run.entry))) continue;
    // Bots of an earlier release did not mark their acts.
    const host::Seat* seat = game.records().find_seat(run.from.hero);
    if (seat == nullptr || seat->bot) continue;
    const auto stands = [&](host::EntryNumber entry) { return game.timeline().stands(entry); };
    if (!stands(run.entry) || !stands(run.from.entry) || !stands(run.to.entry)) continue;
    flags.push_back({{"entry", run.entry},
                     {"from", run.from},
                     {"to", run.to},
                     {"attack_ms", run.met},
                     {"metres", std::lround(flag->metres)},
                     {"seconds", std::lround(std::ceil(flag->seconds))}});
  }
  return flags;
}

// Each judge is used by its game's worker alone.
using JudgesByGame = std::map<std::string, std::shared_ptr<RunJudge>>;

void judge_runs(const Exchange& exchange, JudgesByGame& followed,
                const std::shared_ptr<const SavedPlan>& plan) {
  const auto live = exchange.live_game();
  if (!plan || live->is_imported()) return exchange.send({{"flags", Json::array()}});
  if (followed.size() > most_games_followed) followed.clear();
  const auto judge = followed.try_emplace(live->info().id, std::make_shared<RunJudge>()).first->second;
  host::Host& host = exchange.services.host;
  auto list = [judge, plan, game = host.copy_for_a_worker(*live),
               dismissals = host.store().records(live->info().row, dismissed_kind)] {
    return json_response({{"flags", open_flags(game, dismissals, judge->catch_up(game.timeline(), plan))}});
  };
  exchange.send_from_worker("far apart " + live->info().id, std::move(list));
}

void show_flags(Exchange& exchange, FieldPlans& plans, const std::shared_ptr<JudgesByGame>& followed) {
  auto send = [exchange, followed](const std::shared_ptr<const SavedPlan>& saved) {
    reply_if_it_throws(exchange.reply, [&] { judge_runs(exchange, *followed, saved); });
  };
  plans.read(exchange.live_game()->info().id, std::move(send), exchange.reply);
}

void dismiss_flags(Exchange& exchange) {
  const auto live = exchange.live_game();
  Fields fields = exchange.fields();
  std::vector<std::string> entries;
  for (const Value& entry : fields.required("entries").list(1, most_flags)) {
    entries.push_back(std::to_string(entry.big_integer(1, live->timeline().last())));
  }
  fields.finish();
  host::Host& host = exchange.services.host;
  host.commit([&] {
    for (const std::string& entry : entries) host.store().put(live->info().row, {dismissed_kind, entry, ""});
  });
  exchange.send(Json::object());
}

}  // namespace

void add_far_apart_routes(Router& router, const std::shared_ptr<FieldPlans>& plans) {
  const auto followed = std::make_shared<JudgesByGame>();
  router.add({"GET", "/api/games/{game}/far-apart", Access::official,
              [plans, followed](Exchange& exchange) { show_flags(exchange, *plans, followed); }});
  router.add({"POST", "/api/games/{game}/far-apart/dismiss", Access::official, dismiss_flags});
}

}  // namespace heraldo::app
