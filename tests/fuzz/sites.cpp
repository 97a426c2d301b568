// Sites in metres, maps, saved plans, and the pictures under them.

#include <tuple>

#include "field/maps/features.hpp"
#include "field/park/park_json.hpp"
#include "field/park/picture.hpp"
#include "field/park/planner.hpp"
#include "field/park/terrain_zones.hpp"
#include "tests/fuzz/fuzzer.hpp"

namespace heraldo::fuzz {
namespace {

// Planning costs as much as reading a thousand sites, so only one input in so many gets that far.
constexpr std::size_t inputs_for_a_plan = 1000;

void survey_site(std::string_view input) {
  const Json json = field::parse_map(input);
  if (json.contains("image")) {
    std::ignore = field::picture_json(field::read_picture(Value(json))).dump();
    return;
  }
  const auto [site, report] = field::read_site_file(Value(json));
  if (report) std::ignore = field::import_report_json(*report).dump();
  if (field::is_plan(Value(json))) std::ignore = field::read_plan(Value(json));
  std::ignore = field::site_json(site).dump();
  field::check_site(site);
  const field::TerrainZones ground(site);
  if (std::hash<std::string_view>()(input) % inputs_for_a_plan != 0) return;

  const field::WalkGraph graph(site);
  std::ignore = field::suggest_routers(graph, std::nullopt, field::most_suggested_routers);
  const field::Layout layout = field::lay_out(graph, field::counts_for(2), 1);
  std::ignore = field::plan_json(field::plan_of(graph, layout, 1)).dump();
}

}  // namespace
}  // namespace heraldo::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  return heraldo::fuzz::feed(bytes, size, heraldo::fuzz::survey_site);
}
