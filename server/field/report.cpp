#include "field/report.hpp"

#include <iomanip>
#include <map>
#include <sstream>

#include "core/lists.hpp"
#include "field/decimal.hpp"
#include "field/table/checklist.hpp"

namespace heraldo::field {
namespace {

std::string own_or(const std::string& own, const std::string& usual) {
  return own.empty() ? usual : own;
}

std::string plural_of(Prop prop, const Naming& naming) {
  return own_or(naming.props[prop].plural, name_of(prop) + "s");
}

std::map<Measure, std::string> measure_titles(const Naming& naming) {
  return {{Measure::nearest_mine, "the nearest mine"},
          {Measure::mines, "mines, on average"},
          {Measure::stars, plural_of(Prop::star, naming) + ", on average"},
          {Measure::artifacts, plural_of(Prop::artifact, naming) + ", on average"},
          {Measure::middle, own_or(naming.cities[City::middle].name, "the middle city")}};
}

// "star:3" becomes "Compass 3" in a game that calls them so.
std::string place_name(const std::string& place, const Naming& naming) {
  const std::size_t colon = place.find(':');
  const std::string which = place.substr(colon + 1);
  if (const auto city = from_word<City>(which)) return own_or(naming.cities[*city].name, place);
  const auto prop = from_word<Prop>(place.substr(0, colon));
  return prop && !naming.props[*prop].name.empty() ? naming.props[*prop].name + " " + which : place;
}

const std::map<PlaceFault, const char*> fault_wordings{
    {PlaceFault::outside, "is outside the outline"},
    {PlaceFault::impassable, "is on impassable ground"},
    {PlaceFault::unreachable, "cannot be reached"},
    {PlaceFault::in_cover, "stands in cover"},
    {PlaceFault::no_wifi, "is out of the Wi-Fi's reach"},
    {PlaceFault::too_close, "is nearer the other home than 40% of the field's width"}};

std::string coverage_report(const Plan& plan, const Naming& naming) {
  if (plan.site.wifi.empty() || !plan.covered_share) return "";
  const auto reached = [&](const auto& points, const std::string& name) {
    const int count = count_where(points, [&](Point at) { return plan.site.in_reach(at); });
    return std::to_string(count) + " of " + std::to_string(points.size()) + " " + name;
  };
  std::string text = "The Wi-Fi covers " + whole_percent(*plan.covered_share) +
                     "% of the field: " + reached(plan.layout.cities.values, "cities");
  for (const Prop prop : every<Prop>())
    text += ", " + reached(plan.layout.props[prop], plural_of(prop, naming));
  return text + ".\n";
}

}  // namespace

std::string suggestion_report(const Suggestion& suggestion) {
  if (suggestion.routers.empty()) return "No further router would help.\n";
  std::string text;
  for (const AccessPoint& router : suggestion.routers) {
    text += "Add a router at [" + decimal(router.at.x) + ", " + decimal(router.at.y) + "], reaching " +
            decimal(router.radius) + " m.\n";
  }
  return text + "The Wi-Fi would then cover " + whole_percent(suggestion.share) + "% of the field.\n";
}

std::string warnings_report(const Plan& plan, const Naming& naming) {
  std::string text;
  for (const Warning& warning : plan.fairness.warnings) {
    text += "Warning: " + place_name(warning.place, naming) + ' ' + fault_wordings.at(warning.fault) + ".\n";
  }
  return text;
}

std::string plan_report(const Plan& plan, const Naming& naming) {
  std::ostringstream out;
  out << std::fixed << std::setprecision(1);
  out << "Route, " << decimal(std::round(plan.route.metres)) << " m round:\n";
  for (const Place& stop : plan.route.stops) {
    out << "  " << std::left << std::setw(14) << place_name(stop.name, naming) << std::right << std::setw(10)
        << stop.at.x << std::setw(10) << stop.at.y
        << (plan.site.in_reach(stop.at) ? "\n" : "  out of reach\n");
  }
  out << "\nSeconds of walking to  ";
  for (const City home : {City::west, City::east}) {
    out << ' ' << std::setw(7) << own_or(naming.cities[home].name, name_of(home));
  }
  out << "     gap\n";
  for (const Measure measure : every<Measure>()) {
    const Efforts efforts = plan.fairness.measures[measure];
    out << "  " << std::left << std::setw(21) << measure_titles(naming).at(measure) << std::right;
    out << std::setw(8) << efforts.west / metres_a_second << std::setw(8) << efforts.east / metres_a_second;
    out << std::setw(7) << 100 * efforts.gap() << "%\n";
  }
  out << coverage_report(plan, naming);
  if (plan.suggestion) out << suggestion_report(*plan.suggestion);
  out << warnings_report(plan, naming);
  out << (plan.fairness.fair() ? "Fair: every gap is within 5%.\n" : "Not fair.\n");
  return out.str();
}

std::string tables_report(const std::vector<WargameTable>& tables, const Language& language) {
  std::ostringstream out;
  int number = 0;
  for (const WargameTable& table : tables) {
    if (number > 0) out << '\n';
    out << language.say("table.summary", {{"number", std::to_string(++number)},
                                          {"width", decimal(table.tabletop.width)},
                                          {"depth", decimal(table.tabletop.depth)},
                                          {"seed", std::to_string(table.seed)}})
        << '\n';
    for (const Element& element : table.elements) {
      out << "  " << std::left << std::setw(10) << name_of(element.kind) << std::setw(8)
          << name_of(element.size) << std::right << std::setw(4) << std::lround(element.centre.x)
          << std::setw(5) << std::lround(element.centre.y) << '\n';
    }
    const Checklist checklist = check_table(table);
    for (const Advice advice : every<Advice>()) {
      out << (checklist[advice] == 0 ? "  [x] " : "  [ ] ") << language.say("advice." + name_of(advice))
          << '\n';
    }
  }
  return out.str();
}

}  // namespace heraldo::field
