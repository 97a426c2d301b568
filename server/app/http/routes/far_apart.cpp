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

bool still_stands(const host::Timeline& timeline, host::EntryNumber origin) {
  using InForce = host::Timeline::EntryInForce;
  const auto& in_force = timeline.in_force();
  return std::any_of(std::ranges::lower_bound(in_force, origin, {}, &InForce::number), in_force.end(),
                     [&](const InForce& each) { return each.is_command && each.origin == origin; });
}

// The newest first.
Json flags_of(const host::LiveGame& live, db::Store& store, const std::vector<Run>& runs,
              const field::Layout& layout) {
  std::map<std::string, field::Point> places;
  for (const field::Place& place : layout.places()) places[place.name] = place.at;
  std::set<std::string> dismissed;
  for (const db::Record& record : store.records(live.info().row, dismissed_kind))
    dismissed.insert(record.key);

  Json flags = Json::array();
  for (auto run = runs.rbegin(); run != runs.rend() && flags.size() < most_flags; ++run) {
    if (!places.contains(run->from.place) || !places.contains(run->to.place)) continue;
    const double metres = distance(places.at(run->from.place), places.at(run->to.place));
    const double seconds = std::chrono::duration<double>(run->time).count();
    if (metres <= leeway_metres + sprint_metres_a_second * seconds) continue;
    if (dismissed.contains(std::to_string(run->entry))) continue;
    // Bots of an earlier release did not mark their acts.
    const host::Seat* seat = live.records().find_seat(run->from.hero);
    if (seat == nullptr || seat->bot) continue;
    const auto stands = [&](host::EntryNumber entry) { return still_stands(live.timeline(), entry); };
    if (!stands(run->entry) || !stands(run->from.entry) || !stands(run->to.entry)) continue;
    flags.push_back({{"entry", run->entry},
                     {"from", run->from},
                     {"to", run->to},
                     {"attack_ms", run->met},
                     {"metres", std::lround(metres)},
                     {"seconds", std::lround(std::ceil(seconds))}});
  }
  return flags;
}

using SightingsByGame = std::map<std::string, Sightings>;

void show_flags(Exchange& exchange, FieldPlans& plans, const std::shared_ptr<SightingsByGame>& followed) {
  const auto live = exchange.live_game();
  auto send = [live, followed, &store = exchange.services.host.store(),
               reply = exchange.reply](const std::shared_ptr<const SavedPlan>& saved) {
    if (!saved || live->is_imported()) return reply(json_response({{"flags", Json::array()}}));
    if (followed->size() > most_games_followed) followed->clear();
    try {
      Sightings& sightings = (*followed)[live->info().id];
      sightings.catch_up(live->timeline());
      reply(json_response({{"flags", flags_of(*live, store, sightings.runs(), saved->plan.layout)}}));
    } catch (const std::exception&) {
      reply(exception_response());
    }
  };
  plans.read(live->info().id, std::move(send), exchange.reply);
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
  const auto followed = std::make_shared<SightingsByGame>();
  router.add({"GET", "/api/games/{game}/far-apart", Access::official,
              [plans, followed](Exchange& exchange) { show_flags(exchange, *plans, followed); }});
  router.add({"POST", "/api/games/{game}/far-apart/dismiss", Access::official, dismiss_flags});
}

}  // namespace heraldo::app
