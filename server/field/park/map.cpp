#include "field/park/map.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "core/text.hpp"
#include "field/decimal.hpp"
#include "field/geometry.hpp"
#include "field/svg.hpp"

namespace heraldo::field {
namespace {

constexpr double map_width = 190;
constexpr std::string_view wifi_look = R"(stroke="#1558b0" stroke-width=".6" stroke-dasharray="2 1.2")";
constexpr std::string_view route_look = R"(stroke="#c2410c" stroke-width=".4")";

// An icon stands beside the sign, which holds the number.
void draw_prop(Svg& svg, Prop prop, const OwnSign& own, int number, Point at, double size) {
  svg.prop(prop, at, size);
  if (!own.outline.empty()) svg.icon(own.outline, at + Point{1.7, -1.1} * size, 0.8 * size);
  const double letters = size * (number < 100 ? 1.3 : 1);
  svg.text(at + Point{0, 0.36 * letters}, letters, std::to_string(number), centred);
}

// Themes write their things in small letters.
std::string capitalised(std::string name) {
  if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return name;
}

void explain_prop(Svg& svg, Prop prop, const OwnSign& own, Point at) {
  svg.prop(prop, at, 1.9);
  if (!own.outline.empty()) svg.icon(own.outline, at, 1.3);
}

// A long name is written smaller, and kept on the page.
void draw_city(Svg& svg, const std::string& name, const std::string& icon, Point at, double size) {
  svg.city(at, size, icon);
  const double ems = 0.6 * static_cast<double>(count_characters(name));
  const double letters = std::min(1.25 * size, 70 / ems);
  const double half = ems * letters / 2;
  svg.text({std::clamp(at.x, half, map_width - half), at.y + 2.15 * size}, letters, name, haloed);
}

// 1, 2 or 5 times a power of ten, giving a dozen squares across at most.
double grid_step(double width) {
  const double power = std::pow(10, std::floor(std::log10(width / 12)));
  for (const double factor : {1, 2, 5}) {
    if (width / (factor * power) <= 12) return factor * power;
  }
  return 10 * power;
}

// Numbered in metres from the south-west corner, it is the scale too.
void draw_grid(Svg& svg, const Viewport& viewport, Box field, double step) {
  constexpr std::string_view look = R"(stroke="#26211c" stroke-width=".1" opacity=".35")";
  for (int line = 0; line * step <= field.width(); ++line) {
    const double x = viewport.page.least.x + line * step * viewport.scale;
    svg.line({{x, viewport.page.least.y}, {x, viewport.page.most.y + 1}}, look);
    svg.text({x, viewport.page.most.y + 4}, 2.8, decimal(line * step), centred);
  }
  for (int line = 0; line * step <= field.height(); ++line) {
    const double y = viewport.page.most.y - line * step * viewport.scale;
    svg.line({{viewport.page.least.x - 1, y}, {viewport.page.most.x, y}}, look);
    svg.text({viewport.page.least.x - 1.5, y + 1}, 2.8, decimal(line * step), R"(text-anchor="end")");
  }
}

// Only the arcs that lie in no other access point's reach.
void draw_wifi_edge(Svg& svg, const Viewport& viewport, const Site& site) {
  constexpr int steps = 180;
  for (const AccessPoint& point : site.wifi) {
    std::vector<Point> arc;
    for (int step = 0; step <= steps; ++step) {
      const Point at = point.at + heading(full_turn * step / steps) * point.radius;
      const bool on_edge = !site.in_reach(at, 0.01);
      if (on_edge) arc.push_back(viewport(at));
      if (on_edge && step < steps) continue;
      if (arc.size() > 1) svg.line(arc, wifi_look);
      arc.clear();
    }
  }
}

void draw_site(Svg& svg, const Viewport& viewport, const Site& site) {
  svg.polygon(viewport(site.outline), R"(fill="#eef3dc")");
  svg.clip(viewport(site.outline));
  for (const Terrain kind : every<Terrain>()) {
    for (const Patch& patch : site.terrain) {
      if (patch.kind == kind) svg.terrain(viewport(patch.polygon), kind);
    }
  }
  draw_wifi_edge(svg, viewport, site);
  svg.unclip();
  svg.polygon(viewport(site.outline), R"(fill="none" stroke="#26211c" stroke-width=".6")");
}

void draw_route(Svg& svg, const Viewport& viewport, const Route& route) {
  const std::vector<Point> path = viewport(route.path);
  svg.line(path, route_look);
  for (std::size_t next = 1; next < path.size(); ++next) {
    const Segment leg{path[next - 1], path[next]};
    if (distance(leg.from, leg.to) < 10) continue;
    const Point middle = (leg.from + leg.to) * 0.5;
    const Point side = rightward(leg) * 0.8;
    svg.polygon({middle + side, middle - side, middle + Point{-side.y, side.x} * 2.2}, R"(fill="#c2410c")");
  }
}

// Entries flow from left to right, and on to a new row.
class Legend {
 public:
  Legend(Svg& svg, double top, double size) : svg_(&svg), next_{margin, top}, size_(size) {}

  // Gives the centre of the room left for the entry's sign.
  Point add(const std::string& label) {
    const double width = 9 + size_ * 0.55 * static_cast<double>(count_characters(label)) + 3;
    if (next_.x + width > map_width) next_ = {margin, next_.y + 2 * size_};
    const Point sign = next_ + Point{3.5, 0};
    svg_->text(next_ + Point{8.5, 0.35 * size_}, size_, label);
    next_.x += width;
    return sign;
  }

  double bottom() const { return next_.y + 1.5 * size_; }

 private:
  static constexpr double margin = 6;

  Svg* svg_;
  Point next_;
  double size_;
};

// A mast, which is hollow while it is only suggested.
void draw_router(Svg& svg, Point at, bool stands) {
  const std::string look =
      std::string(stands ? R"(fill="#1558b0")" : R"(fill="#fff")") + R"( stroke="#1558b0" stroke-width=".4")";
  svg.polygon({at + Point{0, -2.4}, at + Point{1.7, 1.8}, at + Point{-1.7, 1.8}}, look);
}

void draw_routers(Svg& svg, const Viewport& viewport, Legend& legend, const Plan& plan,
                  const Language& language) {
  const auto draw = [&](const std::vector<AccessPoint>& routers, double share, bool stands) {
    if (routers.empty()) return;
    for (const AccessPoint& router : routers) draw_router(svg, viewport(router.at), stands);
    const MessageValues values{{"count", std::to_string(routers.size())}, {"percent", whole_percent(share)}};
    const std::string label =
        stands ? language.say("map.routers", values) : language.say("map.suggested", values);
    draw_router(svg, legend.add(label), stands);
  };
  if (plan.covered_share) draw(plan.site.wifi, *plan.covered_share, true);
  if (plan.suggestion) draw(plan.suggestion->routers, plan.suggestion->share, false);
}

void explain_site(Svg& svg, Legend& legend, const Site& site, const Language& language) {
  for (const Terrain kind : every<Terrain>()) {
    if (count_where(site.terrain, [&](const Patch& patch) { return patch.kind == kind; }) == 0) continue;
    const Point at = legend.add(language.say("terrain.name." + name_of(kind)));
    svg.terrain(Box{at - Point{3, 2}, at + Point{3, 2}}.corners(), kind);
  }
  if (site.wifi.empty()) return;
  const Point at = legend.add(language.say("map.wifi"));
  svg.line({at - Point{3, 0}, at + Point{3, 0}}, wifi_look);
}

}  // namespace

std::string draw_map(const Plan& plan, MapAudience audience, const Language& language, const Naming& naming) {
  const auto city_name = [&](City city) {
    const std::string& own = naming.cities[city].name;
    return own.empty() ? language.say("map.city." + name_of(city)) : own;
  };
  const bool crew = audience == MapAudience::crew;
  const std::string title = language.say("map.title." + name_of(audience));
  const Box field = bounds(plan.site.outline);
  const Viewport viewport(field, {{11, 14}, {map_width - 5, 205}});
  const double step = grid_step(std::max(field.width(), field.height()));

  Svg svg;
  svg.text({6, 8}, 6, title, bold);
  const std::string scale = language.say("map.scale", {{"metres", decimal(step)}});
  const std::string north = plan.site.origin ? " · N ↑" : "";
  svg.text({map_width - 5, 8}, 3.6, scale + north, R"(text-anchor="end")");
  draw_site(svg, viewport, plan.site);
  draw_grid(svg, viewport, field, step);
  if (crew) draw_route(svg, viewport, plan.route);

  // The players' map is read on phones too, so all on it is larger.
  Legend legend(svg, viewport.page.most.y + 11, crew ? 3.2 : 4.4);
  svg.city(legend.add(language.say("map.any_city")), 2.2);
  const std::vector<Prop> shown =
      crew ? std::vector{Prop::mine, Prop::star, Prop::artifact} : std::vector{Prop::mine};
  int count = 1;
  for (const Prop prop : shown) count += plan.layout.counts()[prop];
  const double room = std::sqrt(area(viewport(plan.site.outline)) / count);
  const double size = std::clamp(0.2 * room, 1.0, crew ? 2.2 : 3.6);
  for (const Prop prop : shown) {
    int number = 0;
    const OwnSign& own = naming.props[prop];
    for (const Point at : plan.layout.props[prop]) draw_prop(svg, prop, own, ++number, viewport(at), size);
    const std::string label =
        language.say("map.props." + (own.name.empty() ? name_of(prop) : "own"),
                     {{"name", capitalised(own.name)}, {"count", std::to_string(number)}});
    explain_prop(svg, prop, own, legend.add(label));
  }
  for (const City city : every<City>()) {
    const Point at = viewport(plan.layout.cities[city]);
    draw_city(svg, city_name(city), naming.cities[city].outline, at, crew ? 3 : 4.5);
  }
  if (crew) {
    const Point at = legend.add(language.say(
        "map.route", {{"city", city_name(City::west)}, {"metres", decimal(std::round(plan.route.metres))}}));
    svg.line({at - Point{3, 0}, at + Point{3, 0}}, route_look);
    draw_routers(svg, viewport, legend, plan, language);
  }
  explain_site(svg, legend, plan.site, language);
  return svg.finish({map_width, legend.bottom()}, title);
}

}  // namespace heraldo::field
