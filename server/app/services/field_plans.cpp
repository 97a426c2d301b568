#include "app/services/field_plans.hpp"

#include "app/http/responses.hpp"
#include "core/lists.hpp"
#include "field/park/park_json.hpp"
#include "field/park/planner.hpp"
#include "host/games/attachments.hpp"

namespace heraldo::app {
namespace {

constexpr std::size_t most_remembered_plans = 32;

FieldNeeds needs_met_by(const field::Plan& plan) {
  return {plan.layout.counts(), plan.site.field_fights};
}

// Where the park has no room for the new counts the plan stays as it is, and the pages show the difference.
field::Plan following(field::Plan plan, FieldNeeds needs, FieldJobContext& context) {
  if (needs_met_by(plan) == needs && plan.covered_share) return plan;
  const bool rule_has_changed =
      std::exchange(plan.site.field_fights, needs.field_fights) != needs.field_fights;
  try {
    const field::WalkGraph& graph = context.graph_of(plan.site);
    plan.covered_share = covered_share(graph);
    if (rule_has_changed) plan.fairness = measure_fairness(graph, plan.layout);
    if (plan.layout.counts() == needs.counts) return plan;
    return plan_of(graph, recount(graph, plan.layout, needs.counts, plan.seed), plan.seed, context.deadline);
  } catch (const field::ImpossibleSite&) {
    return plan;
  }
}

bool is_growth(field::Counts before, field::Counts after) {
  return before != after && std::ranges::equal(before.values, after.values, std::less_equal());
}

}  // namespace

SavedPlan::SavedPlan(field::Plan made, const std::string& saved)
    : plan(std::move(made)), players_json(players_map_json(plan).dump()) {
  Json json = plan_json(plan);
  stored_json = json.dump();
  revision = revision_of(saved.empty() ? stored_json : saved);
  json["revision"] = revision;
  whole_json = json.dump();
}

std::string revision_of(const std::string& text) {
  return text.empty() ? "" : std::to_string(std::hash<std::string>()(text));
}

std::string fitted_plan_json(const std::string& saved, const Game& game) {
  try {
    const field::Plan plan = field::read_plan(Value(parse_json(saved)));
    const FieldNeeds needs = field_needs_of(game);
    if (plan.layout.counts() == needs.counts) return saved;
    FieldJobContext context;
    context.deadline = field::Deadline(longest_field_job);
    return plan_json(following(plan, needs, context)).dump();
  } catch (const std::exception&) {
    // A replay is worth more than the fit of its map.
    return saved;
  }
}

FieldNeeds field_needs_of(const Game& game) {
  const std::vector<std::string> props = game.props();
  field::Counts counts;
  for (const field::Prop prop : every<field::Prop>()) {
    const std::string start = name_of(prop) + ":";
    counts[prop] = count_where(props, [&](const std::string& name) { return name.starts_with(start); });
  }
  return {counts, game.house_rules().value("field_fights", false)};
}

std::string FieldPlans::saved_plan(const std::string& game) {
  const auto live = services_.host.open(game);
  return live ? host::attachment(services_.host, *live, plan_attachment).value_or("") : "";
}

void FieldPlans::read(const std::string& game, Reader reader, net::Reply reply) {
  std::string saved = saved_plan(game);
  if (saved.empty()) return reader(nullptr);
  const FieldNeeds needs = field_needs_of(services_.host.open(game)->game());
  const auto known = fitted_.find(game);
  if (known != fitted_.end() && known->second.needs == needs && known->second.saved == saved) {
    return reader(known->second.kept);
  }
  std::vector<Waiter>& waiters = waiting_[game];
  waiters.push_back({std::move(reader), std::move(reply)});
  if (waiters.size() == 1) fit(game, {std::move(saved), needs});
}

void FieldPlans::fit(const std::string& game, Fitted wanted) {
  auto job = [this, game, wanted = std::move(wanted)](FieldJobContext& context) -> FieldWorker::Finish {
    const field::Plan plan = field::read_plan(Value(parse_json(wanted.saved)));
    Fitted fitted = wanted;
    field::Plan followed = following(plan, wanted.needs, context);
    const bool has_grown = is_growth(plan.layout.counts(), followed.layout.counts());
    fitted.kept = std::make_shared<SavedPlan>(std::move(followed), has_grown ? "" : wanted.saved);
    return [this, game, fitted = std::move(fitted), has_grown] {
      keep(game, fitted, has_grown);
      return net::Response();
    };
  };
  worker_.run(std::move(job), [this, game](const net::Response& outcome) { wake(game, outcome); });
}

// New props are saved, since the crew may be laying them out. A plan with fewer is not, so that the
// referee's own comes back when the counts do.
void FieldPlans::keep(const std::string& game, Fitted fitted, bool has_grown) {
  if (saved_plan(game) != fitted.saved) return;
  if (has_grown) return save(game, fitted.kept);
  remember(game, std::move(fitted));
}

void FieldPlans::remember(const std::string& game, Fitted fitted) {
  if (fitted_.size() >= most_remembered_plans) fitted_.clear();
  fitted_[game] = std::move(fitted);
}

// Each asks again, since the plan or the counts may have changed in the meantime.
void FieldPlans::wake(const std::string& game, const net::Response& outcome) {
  const std::vector<Waiter> waiters = std::move(waiting_.extract(game).mapped());
  for (const Waiter& waiter : waiters) {
    reply_if_it_throws(waiter.reply, [&] {
      outcome.status == 200 ? read(game, waiter.reader, waiter.reply) : waiter.reply(outcome);
    });
  }
}

void FieldPlans::save(const std::string& game, const std::shared_ptr<const SavedPlan>& kept,
                      const std::optional<std::string>& replaces) {
  if (replaces && *replaces != revision_of(saved_plan(game))) {
    throw HttpError(409, "plan_changed", "The plan has changed since you read it.");
  }
  attach(game, plan_attachment, kept ? kept->stored_json : "");
  if (kept) remember(game, {kept->stored_json, needs_met_by(kept->plan), kept});
}

void FieldPlans::attach(const std::string& game, std::string name, std::string body) {
  const auto live = services_.host.open(game);
  if (!live) throw HttpError(404, "not_found", "There is no such game.");
  host::attach(services_.host, *live, std::move(name), std::move(body));
}

}  // namespace heraldo::app
