#include <cctype>
#include <filesystem>
#include <iostream>
#include <memory>

#include "app/cli/subcommands.hpp"
#include "app/services/files.hpp"
#include "app/services/themes.hpp"
#include "field/maps/features.hpp"
#include "field/park/map.hpp"
#include "field/park/park_json.hpp"
#include "field/park/planner.hpp"
#include "field/report.hpp"
#include "field/table/sheet.hpp"
#include "field/table/table_json.hpp"

namespace heraldo::app {
namespace {

constexpr std::size_t most_box_bytes = 4 << 20;
// For an option that was left out.
constexpr int not_given = INT32_MIN;

struct FieldOutput {
  bool json = false;
  std::string svg_folder;
  std::string language = english().code;
  std::string rules_file;

  Language spoken() const { return read_language(Value(Json(language), "--lang")); }

  void save(const std::string& name, const std::string& svg) const {
    std::filesystem::create_directories(svg_folder);
    write_file(std::filesystem::path(svg_folder) / (name + ".svg"), svg);
  }

  std::vector<Argument> after(std::vector<Argument> arguments) {
    arguments.push_back({"--json", "Print JSON", &json});
    arguments.push_back({"--svg", "A folder to write the drawings in", &svg_folder});
    std::string help = "The language of the drawings and the checklist: en (default)";
    for (const Language& other : translations()) help += " or " + other.code;
    arguments.push_back({"--lang", help, &language});
    return arguments;
  }

  std::vector<Argument> of_park_after(std::vector<Argument> arguments) {
    arguments.push_back(
        {"--rules", "A file of house rules, for the names and icons of its theme", &rules_file});
    return after(std::move(arguments));
  }
};

struct WifiOptions {
  bool field_fights = false;
  int suggest = 0;

  std::optional<field::Suggestion> suggestion(const field::WalkGraph& graph,
                                              const std::optional<field::Layout>& layout) const {
    if (suggest == 0) return std::nullopt;
    return field::suggest_routers(graph, layout, suggest);
  }

  void check() const { option_between("--suggest-routers", suggest, 0, field::most_suggested_routers); }

  std::vector<Argument> after(std::vector<Argument> arguments) {
    arguments.push_back(
        {"--field-fights", "The game has field fights: only the cities need the Wi-Fi", &field_fights});
    arguments.push_back({"--suggest-routers", "Say where 1 or 2 more routers should stand", &suggest});
    return arguments;
  }
};

// A site that is refused for too little Wi-Fi is the one that needs the suggestion most.
field::Plan plan_with_suggestion(const field::WalkGraph& graph, field::Counts counts, std::uint64_t seed,
                                 const WifiOptions& wifi) {
  try {
    field::Plan plan = field::plan_of(graph, field::lay_out(graph, counts, seed), seed);
    plan.suggestion = wifi.suggestion(graph, plan.layout);
    return plan;
  } catch (const field::ImpossibleSite&) {
    if (const auto more = wifi.suggestion(graph, std::nullopt)) std::cerr << field::suggestion_report(*more);
    throw;
  }
}

auto using_file(const std::string& path, const auto& use) {
  const std::string bytes = read_file(path, field::largest_map);
  return blaming_file(path, [&] { return use(Value(field::parse_map(bytes))); });
}

void show_plan(const field::Plan& plan, const FieldOutput& output,
               const std::optional<field::ImportReport>& report = std::nullopt) {
  const Language language = output.spoken();
  const heroes::Theme theme = heroes_rules_in_file(output.rules_file).theme;
  const field::Naming naming = park_naming(theme, language);
  for (const field::MapAudience audience : every<field::MapAudience>()) {
    if (!output.svg_folder.empty())
      output.save(name_of(audience), field::draw_map(plan, audience, language, naming));
  }
  Json json = field::plan_json(plan);
  if (report) json["source"] = field::import_report_json(*report);
  std::cout << (output.json ? json.dump() + "\n" : field::plan_report(plan, naming));
  // Whoever sends the JSON to a file would not see them otherwise.
  if (output.json) std::cerr << field::warnings_report(plan, naming);
}

Subcommand field_plan_command() {
  struct Options {
    std::string site;
    std::string outline;
    int players = 0;
    std::uint64_t seed = 1;
    field::Counts counts{{not_given, not_given, not_given}};
    WifiOptions wifi;
    FieldOutput output;
  };
  const auto options = std::make_shared<Options>();
  const auto run = [options] {
    field::Counts counts = field::counts_for(option_between("--players", options->players, 2, 200));
    for (const field::Prop prop : every<field::Prop>()) {
      const int given = options->counts[prop];
      if (given != not_given) {
        counts[prop] = option_between("--" + name_of(prop) + "s", given, 0, field::most_props_of_a_kind);
      }
    }
    options->wifi.check();
    field::SiteFile file;
    const field::Plan plan = using_file(options->site, [&](const Value& site) {
      file = field::read_site_file(site, options->outline);
      // Before planning, since it may explain a refusal.
      if (file.report)
        (options->output.json ? std::cerr : std::cout) << field::import_report_text(*file.report);
      file.site.field_fights = options->wifi.field_fights;
      return plan_with_suggestion(field::WalkGraph(file.site), counts, options->seed, options->wifi);
    });
    show_plan(plan, options->output, file.report);
    if (!plan.fairness.fair()) {
      std::cerr << "heraldo: this site could not be made fair; this is the best plan found\n";
    }
    return Exit::done;
  };
  return {"plan", "Place the cities and props fairly in a park",
          "heraldo field plan park.json --players 16 --seed 1 --svg maps",
          options->output.of_park_after(options->wifi.after(
              {{"SITE", "The park: JSON in metres, or GeoJSON", &options->site, true},
               {"--players", "From 2 to 200", &options->players, true},
               {"--outline", "The number or name of a map's polygon (default: the likeliest park)",
                &options->outline},
               {"--seed", "The same seed gives the same plan (default 1)", &options->seed},
               {"--mines", "Instead of half the players", &options->counts[field::Prop::mine]},
               {"--stars", "Instead of one a player", &options->counts[field::Prop::star]},
               {"--artifacts", "Instead of two a player", &options->counts[field::Prop::artifact]}})),
          run};
}

Subcommand field_measure_command() {
  struct Options {
    std::string plan;
    WifiOptions wifi;
    FieldOutput output;
  };
  const auto options = std::make_shared<Options>();
  const auto run = [options] {
    options->wifi.check();
    const field::Plan plan = using_file(options->plan, [&](const Value& value) {
      field::Plan saved = field::read_plan(value);
      if (options->wifi.field_fights) saved.site.field_fights = true;
      const field::WalkGraph graph(saved.site);
      field::Plan measured = field::plan_of(graph, saved.layout, saved.seed);
      measured.suggestion = options->wifi.suggestion(graph, saved.layout);
      return measured;
    });
    show_plan(plan, options->output);
    return plan.fairness.fair() ? Exit::done : Exit::check_failed;
  };
  return {"measure", "Measure a plan again after moving its props; fails if it is not fair",
          "heraldo field measure plan.json --svg maps",
          options->output.of_park_after(
              options->wifi.after({{"PLAN", "What `field plan --json` printed", &options->plan, true}})),
          run};
}

struct TableOptions {
  std::string method;
  std::string box;
  int scatter = not_given;
  field::TableRequest request;
  FieldOutput output;
};

// By way of JSON, so that the command and the page refuse the same things in the same words.
field::TableRequest table_request(const TableOptions& options) {
  std::string method = options.method;
  if (method.size() == 1) method[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(method[0])));
  Json asked{{"method", method},
             {"width", options.request.tabletop.width},
             {"depth", options.request.tabletop.depth},
             {"tables", options.request.tables},
             {"objectives", options.request.objectives}};
  if (options.scatter != not_given) asked["scatter"] = options.scatter;
  if (!options.box.empty()) asked["box"] = read_json_file(options.box, most_box_bytes);
  Fields fields = Value(asked).fields();
  field::TableRequest request = field::read_table_request(fields);
  request.seed = options.request.seed;
  return request;
}

Subcommand field_table_command() {
  const auto options = std::make_shared<TableOptions>();
  const auto run = [options] {
    const FieldOutput& output = options->output;
    const Language language = output.spoken();
    const std::vector<field::WargameTable> tables = field::lay_tables(table_request(*options));
    for (int number = 1; number <= std::ssize(tables) && !output.svg_folder.empty(); ++number) {
      output.save("table-" + std::to_string(number), field::draw_sheet(tables[number - 1], number, language));
    }
    std::cout << (output.json ? field::tables_json(tables, language).dump() + "\n"
                              : field::tables_report(tables, language));
    return Exit::done;
  };
  field::TableRequest& request = options->request;
  return {"table", "Lay out the scenery of wargame tables",
          "heraldo field table --method B --seed 1 --tables 8 --svg sheets",
          options->output.after(
              {{"--method", "A (the centre of each square) or B (freely, with more in the middle)",
                &options->method, true},
               {"--seed", "The same seed gives the same tables (default 1)", &request.seed},
               {"--tables", "How many comparable tables (default 1)", &request.tables},
               {"--width", "Centimetres along a player's side (default 180)", &request.tabletop.width},
               {"--depth", "Centimetres between the players (default 120)", &request.tabletop.depth},
               {"--scatter", "Dice of scatter (default 2 for A, 0 for B)", &options->scatter},
               {"--objectives", "Markers on the diagonal to keep clear (default 3)", &request.objectives},
               {"--box", R"(Your scenery, as a JSON file of [{"kind", "size", "count"}])", &options->box}}),
          run};
}

}  // namespace

Subcommand field_subcommand() {
  return {.name = "field",
          .summary = "Plan a fair park or wargame table",
          .example = "heraldo field plan park.json --players 16 --svg maps",
          .children = {field_plan_command(), field_measure_command(), field_table_command()}};
}

}  // namespace heraldo::app
