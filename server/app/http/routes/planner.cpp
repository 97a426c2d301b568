#include "app/http/routes/planner.hpp"

#include "app/http/routes/routes.hpp"
#include "field/maps/features.hpp"
#include "field/park/park_json.hpp"
#include "field/park/planner.hpp"
#include "field/table/sheet.hpp"
#include "field/table/table_json.hpp"

// What the planner does for no game in particular: it reads maps, measures sites and lays tables.

namespace heraldo::app {
namespace {

// The site is not judged yet, so that a flawed one can be seen and mended.
void import_site(Exchange& exchange, FieldPlans& plans) {
  work_on_body(exchange, plans,
               [outline = exchange.query("outline").value_or("")](const Value& file, FieldJobContext&) {
                 const auto [site, report] = field::read_site_file(file, outline);
                 Json read{{"site", site_json(site)}};
                 if (report) read["source"] = import_report_json(*report);
                 if (field::is_plan(file)) read["layout"] = layout_json(field::read_layout(file));
                 return replying(json_response(read));
               });
}

// For the routes that belong to no game, and have to be told its house rule.
field::Site site_under_rule(Fields& fields) {
  field::Site site = field::read_site(fields.required("site"));
  if (const auto on = fields.optional("field_fights")) site.field_fights = on->boolean();
  return site;
}

// It needs no layout, since a site with too little Wi-Fi gets none.
void measure_coverage(Exchange& exchange, FieldPlans& plans) {
  work_on_body(exchange, plans, [](const Value& body, FieldJobContext& context) {
    Fields fields = body.fields();
    const field::Site site = site_under_rule(fields);
    std::optional<field::Layout> layout;
    if (const auto given = fields.optional("layout")) layout = field::read_layout(*given);
    const auto suggest = fields.optional("suggest");
    const int more = suggest ? suggest->integer(0, field::most_suggested_routers) : 0;
    fields.finish();
    const field::WalkGraph& graph = context.graph_of(site);
    const std::vector<field::Place> places = layout ? layout->places() : std::vector<field::Place>();
    Json reply{{"coverage", coverage_json(site, covered_share(graph), places)}};
    if (more > 0) reply["suggestion"] = suggestion_json(suggest_routers(graph, layout, more));
    return replying(json_response(reply));
  });
}

void measure_layout(Exchange& exchange, FieldPlans& plans) {
  work_on_body(exchange, plans, [](const Value& body, FieldJobContext& context) {
    Fields fields = body.fields();
    const field::Site site = site_under_rule(fields);
    const field::Layout layout = field::read_layout(fields.required("layout"));
    fields.finish();
    return replying(json_response(fairness_json(measure_fairness(context.graph_of(site), layout))));
  });
}

void make_tables(Exchange& exchange, FieldPlans& plans) {
  work_on_body(exchange, plans, [](const Value& body, FieldJobContext& context) {
    Fields fields = body.fields();
    const field::TableRequest request = field::read_table_request(fields);
    const auto lang = fields.optional("lang");
    const Language language = lang ? read_language(*lang) : english();
    fields.finish();
    Json tables = Json::array();
    for (const field::WargameTable& table : lay_tables(request, context.deadline)) {
      Json described = table_json(table, language);
      described["sheet"] = draw_sheet(table, static_cast<int>(tables.size()) + 1, language);
      tables.push_back(std::move(described));
    }
    return replying(json_response({{"tables", tables}}));
  });
}

}  // namespace

void work_on_body(Exchange& exchange, FieldPlans& plans,
                  std::function<FieldWorker::Finish(const Value&, FieldJobContext&)> use) {
  auto job = [body = std::move(exchange.request.body), use = std::move(use)](FieldJobContext& context) {
    return use(Value(field::parse_map(body)), context);
  };
  plans.worker().run(std::move(job), exchange.reply);
}

void add_planner_routes(Router& router, const std::shared_ptr<FieldPlans>& plans) {
  const auto to = [&plans](void (*handle)(Exchange&, FieldPlans&)) {
    return [plans, handle](Exchange& exchange) { handle(exchange, *plans); };
  };
  router.add({"POST", "/api/field/site", Access::official, to(import_site), field::largest_map});
  router.add({"POST", "/api/field/survey", Access::official, to(measure_layout), largest_field_body});
  router.add({"POST", "/api/field/coverage", Access::official, to(measure_coverage), largest_field_body});
  router.add({"POST", "/api/field/tables", Access::official, to(make_tables), largest_field_body});
}

}  // namespace heraldo::app
