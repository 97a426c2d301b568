#include "app/http/routes/planner.hpp"
#include "app/http/routes/routes.hpp"
#include "app/services/themes.hpp"
#include "field/park/map.hpp"
#include "field/park/park_json.hpp"
#include "field/park/picture.hpp"
#include "field/park/planner.hpp"
#include "host/games/attachments.hpp"

// A game's plan, its picture and its maps.

namespace heraldo::app {
namespace {

using Finish = FieldWorker::Finish;
using SharedPlan = std::shared_ptr<const SavedPlan>;

constexpr const char* picture_attachment = "field_picture";

std::string game_of(const Exchange& exchange) {
  return exchange.live_game()->info().id;
}

std::uint64_t seed_in(Fields& fields) {
  return fields.required("seed").big_integer(0, INT64_MAX);
}

// Where a plan is to be saved. A sender that names no revision replaces whatever is there.
struct PlanSlot {
  PlanSlot(const Exchange& exchange, FieldPlans& its_plans)
      : plans(&its_plans),
        game(game_of(exchange)),
        replaces(exchange.query("replaces")),
        needs(field_needs_of(exchange.live_game()->game())) {}

  field::SiteFile site_in(Fields& fields) const {
    field::SiteFile file = field::read_site_file(fields.required("site"));
    file.site.field_fights = needs.field_fights;
    return file;
  }

  Finish saving(field::Plan plan, const std::optional<field::ImportReport>& report = std::nullopt) const {
    const auto saved = std::make_shared<SavedPlan>(std::move(plan));
    Json reply = Json::parse(saved->whole_json);
    if (report) reply["source"] = import_report_json(*report);
    return [slot = *this, saved, response = json_response(reply)] {
      slot.plans->save(slot.game, saved, slot.replaces);
      return response;
    };
  }

  FieldPlans* plans;
  std::string game;
  std::optional<std::string> replaces;
  FieldNeeds needs;
};

void make_plan(Exchange& exchange, FieldPlans& plans) {
  work_on_body(exchange, plans,
               [slot = PlanSlot(exchange, plans)](const Value& body, FieldJobContext& context) {
                 Fields fields = body.fields();
                 const field::SiteFile file = slot.site_in(fields);
                 const std::uint64_t seed = seed_in(fields);
                 fields.finish();
                 const field::WalkGraph& graph = context.graph_of(file.site);
                 const field::Layout layout = lay_out(graph, slot.needs.counts, seed, context.deadline);
                 return slot.saving(plan_of(graph, layout, seed, context.deadline), file.report);
               });
}

// Saves the layout that is sent, if need be with new places for what is hidden.
template <bool hides_anew>
void put_plan(Exchange& exchange, FieldPlans& plans) {
  work_on_body(exchange, plans,
               [slot = PlanSlot(exchange, plans)](const Value& body, FieldJobContext& context) {
                 Fields fields = body.fields();
                 const field::SiteFile file = slot.site_in(fields);
                 field::Layout layout = field::read_layout(fields.required("layout"));
                 const std::uint64_t seed = seed_in(fields);
                 fields.finish();
                 const field::WalkGraph& graph = context.graph_of(file.site);
                 if (hides_anew) layout = hidden_anew(graph, layout, seed);
                 return slot.saving(plan_of(graph, layout, seed, context.deadline), file.report);
               });
}

void remove_plan(Exchange& exchange, FieldPlans& plans) {
  plans.save(game_of(exchange), nullptr, exchange.query("replaces"));
  exchange.send(Json::object());
}

// Open pages ask for these every few seconds, and for the whole only when they change.
void show_plan_revision(Exchange& exchange, FieldPlans& plans) {
  auto send = [reply = exchange.reply](const SharedPlan& saved) {
    reply(json_response({{"revision", saved ? saved->revision : ""}}));
  };
  plans.read(game_of(exchange), std::move(send), exchange.reply);
}

void show_map_revision(Exchange& exchange, FieldPlans& plans) {
  const Admission admission = admit(exchange.services, exchange.request, exchange.parameter);
  auto send = [reply = exchange.reply](const SharedPlan& saved) {
    reply(json_response({{"revision", saved ? revision_of(saved->players_json) : ""}}));
  };
  plans.read(admission.live->info().id, std::move(send), exchange.reply);
}

// What was saved is JSON already, or empty if there is none.
net::Response saved_json_response(std::string_view key, const std::string& saved) {
  JsonWriter out;
  out.object([&] { out.key(key).verbatim(saved.empty() ? "null" : saved); });
  return json_text_response(out.finish());
}

void show_plan_of_game(Exchange& exchange, FieldPlans& plans) {
  auto send = [reply = exchange.reply](const SharedPlan& saved) {
    reply(saved_json_response("plan", saved ? saved->whole_json : ""));
  };
  plans.read(game_of(exchange), std::move(send), exchange.reply);
}

void show_players_map(Exchange& exchange, FieldPlans& plans) {
  const Admission admission = admit(exchange.services, exchange.request, exchange.parameter);
  auto send = [reply = exchange.reply](const SharedPlan& saved) {
    reply(saved_json_response("map", saved ? saved->players_json : ""));
  };
  plans.read(admission.live->info().id, std::move(send), exchange.reply);
}

template <field::MapAudience audience>
void draw_map_of_game(Exchange& exchange, FieldPlans& plans) {
  const Language language =
      read_language(Value(Json(exchange.query("lang").value_or(english().code)), "lang"));
  const field::Naming naming = park_naming(heroes_rules_of(exchange.live_game()->game()).theme, language);
  auto draw = [&plans, language, naming, reply = exchange.reply](const SharedPlan& saved) {
    if (!saved) return reply(error_response(404, {"not_found", "This game's field has no plan."}));
    auto job = [saved, language, naming](FieldJobContext&) {
      return replying({200, "image/svg+xml", draw_map(saved->plan, audience, language, naming)});
    };
    plans.worker().run(std::move(job), reply);
  };
  plans.read(game_of(exchange), std::move(draw), exchange.reply);
}

void put_picture(Exchange& exchange, FieldPlans& plans) {
  work_on_body(exchange, plans,
               [&plans, game = game_of(exchange)](const Value& body, FieldJobContext&) -> Finish {
                 return [&plans, game, text = picture_json(field::read_picture(body)).dump()] {
                   plans.attach(game, picture_attachment, text);
                   return json_response(Json::object());
                 };
               });
}

void remove_picture(Exchange& exchange, FieldPlans& plans) {
  plans.attach(game_of(exchange), picture_attachment, "");
  exchange.send(Json::object());
}

void show_picture(Exchange& exchange, FieldPlans& /*plans*/) {
  const std::string text =
      host::attachment(exchange.services.host, *exchange.live_game(), picture_attachment).value_or("");
  exchange.reply(saved_json_response("picture", text));
}

}  // namespace

void add_field_routes(Router& router) {
  const auto plans = std::make_shared<FieldPlans>(router.services());
  const auto with_plans = [&plans](void (*handle)(Exchange&, FieldPlans&)) {
    return [plans, handle](Exchange& exchange) { handle(exchange, *plans); };
  };
  const auto add = [&](const std::string& method, const std::string& pattern, auto handle) {
    const bool has_body = method == "POST" || method == "PUT";
    router.add({method, pattern, Access::official, with_plans(handle),
                has_body ? largest_field_body : protocol::largest_message});
  };
  add("GET", "/api/games/{game}/field", show_plan_of_game);
  add("POST", "/api/games/{game}/field", make_plan);
  add("PUT", "/api/games/{game}/field", put_plan<false>);
  add("POST", "/api/games/{game}/field/hide", put_plan<true>);
  add("GET", "/api/games/{game}/field/revision", show_plan_revision);
  add("DELETE", "/api/games/{game}/field", remove_plan);
  add("GET", "/api/games/{game}/field/crew.svg", draw_map_of_game<field::MapAudience::crew>);
  add("GET", "/api/games/{game}/field/players.svg", draw_map_of_game<field::MapAudience::players>);
  add("GET", "/api/games/{game}/field/picture", show_picture);
  add("PUT", "/api/games/{game}/field/picture", put_picture);
  add("DELETE", "/api/games/{game}/field/picture", remove_picture);
  // These find out for themselves who is asking, since a public screen has no credential.
  router.add({"GET", "/api/games/{game}/map", Access::anyone, with_plans(show_players_map)});
  router.add({"GET", "/api/games/{game}/map/revision", Access::anyone, with_plans(show_map_revision)});
  add_planner_routes(router, plans);
  add_far_apart_routes(router, plans);
}

}  // namespace heraldo::app
