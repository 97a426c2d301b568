#include "field/table/sheet.hpp"

#include <algorithm>
#include <map>

#include "core/lists.hpp"
#include "field/decimal.hpp"
#include "field/geometry.hpp"
#include "field/svg.hpp"

namespace heraldo::field {
namespace {

constexpr Point a4{210, 297};
constexpr double sheet_margin = 12;
constexpr double sheet_width = a4.x - 2 * sheet_margin;
constexpr double roll_top = 268;

std::string whole(double centimetres) {
  return decimal(std::round(centimetres));
}

void draw_tabletop(Svg& svg, const Viewport& viewport, const Tabletop& tabletop, const Language& language) {
  svg.box(viewport.page, R"(fill="#eef3dc")");
  for (const double from : {0.0, tabletop.depth - tabletop.deployment()}) {
    svg.box({viewport(Point{0, from}), viewport(Point{tabletop.width, from + tabletop.deployment()})},
            R"(fill="#dfe8c6")");
  }
  for (int number = 0; number < tabletop.squares(); ++number) {
    const Box square = tabletop.square(number);
    svg.box({viewport(square.least), viewport(square.most)},
            R"(fill="none" stroke="#aab58c" stroke-width=".2")");
  }
  svg.box(viewport.page, R"(fill="none" stroke="#26211c" stroke-width=".6")");
  svg.text({a4.x / 2, viewport.page.most.y + 5}, 3.4, language.say("table.side", {{"number", "1"}}), haloed);
  svg.text({a4.x / 2, viewport.page.least.y - 2.5}, 3.4, language.say("table.side", {{"number", "2"}}),
           haloed);
}

// Finds room on the page for numbers, clear of the objectives and of each other.
class Labeller {
 public:
  explicit Labeller(Ring objectives) : objectives_(std::move(objectives)) {}

  // The first choice that is clear, or else the first that covers no objective.
  Point place(const std::vector<Point>& choices) {
    const Point* found =
        find_where(choices, [&](Point at) { return avoids(objectives_, at) && avoids(labels_, at); });
    if (found == nullptr) found = find_where(choices, [&](Point at) { return avoids(objectives_, at); });
    return labels_.emplace_back(found == nullptr ? choices.front() : *found);
  }

 private:
  static bool avoids(const Ring& taken, Point at) {
    return std::ranges::none_of(taken, [&](Point other) { return distance(at, other) < 5.5; });
  }

  Ring objectives_;
  Ring labels_;
};

// From an element's centre to the nearer edge each way, in centimetres.
void draw_measures(Svg& svg, const Viewport& viewport, const Tabletop& tabletop, Point centre,
                   Labeller& labeller) {
  const Point edge{centre.x <= tabletop.width / 2 ? 0 : tabletop.width,
                   centre.y <= tabletop.depth / 2 ? 0 : tabletop.depth};
  const Point across = viewport(Point{edge.x, centre.y});
  const Point down = viewport(Point{centre.x, edge.y});
  svg.line({across, viewport(centre), down},
           R"(stroke="#26211c" stroke-width=".2" stroke-dasharray=".8 .8" opacity=".6")");
  const auto label = [&](Point end, double centimetres) {
    std::vector<Point> choices;
    for (const double share : {0.5, 0.35, 0.65, 0.2, 0.8, 0.05})
      choices.push_back(end + (viewport(centre) - end) * share);
    svg.text(labeller.place(choices) + Point{0, 1}, 2.8, whole(centimetres), haloed);
  };
  label(across, std::abs(centre.x - edge.x));
  label(down, std::abs(centre.y - edge.y));
}

// A disc would hide a slight piece, so its number stands beside it, towards the middle of the table.
std::vector<Point> places_for_number(const Viewport& viewport, const Tabletop& tabletop,
                                     const Element& element) {
  const Point centre = viewport(element.centre);
  const Point inward{element.centre.x <= tabletop.width / 2 ? 4.0 : -4.0,
                     element.centre.y <= tabletop.depth / 2 ? -4.0 : 4.0};
  const Point aside{inward.x, -inward.y};
  std::vector<Point> choices{centre + inward, centre + aside, centre - aside, centre - inward};
  const bool slight = area(viewport(element.polygon)) < 60 || element.kind == Terrain::river;
  if (!slight) choices.insert(choices.begin(), centre);
  return choices;
}

void draw_elements(Svg& svg, const Viewport& viewport, const WargameTable& table) {
  for (const Element& element : table.elements) svg.terrain(viewport(element.polygon), element.kind);
  Labeller labeller(viewport(table.objectives));
  std::map<int, Point> numbers;
  for (int index = 0; index < size_of(table.elements); ++index) {
    const Element& element = table.elements[index];
    if (element.kind != Terrain::crossing)
      numbers[index] = labeller.place(places_for_number(viewport, table.tabletop, element));
  }
  for (const auto& [index, at] : numbers) {
    // On a crowded plan the list below gives the measures.
    if (table.elements.size() <= 16)
      draw_measures(svg, viewport, table.tabletop, table.elements[index].centre, labeller);
    svg.circle(at, 2.1, "");
    svg.text(at + Point{0, 1}, 2.8, std::to_string(index + 1),
             R"(text-anchor="middle" font-weight="700" fill="#fff")");
  }
  for (const Point objective : table.objectives) {
    svg.circle(viewport(objective), 1.6, R"(fill="#fff" stroke="#b3372b" stroke-width=".5")");
    svg.circle(viewport(objective), 0.5, R"(fill="#b3372b")");
  }
}

double list_elements(Svg& svg, double top, const WargameTable& table, const Language& language) {
  std::string key = language.say("table.key");
  if (!table.objectives.empty()) key += " " + language.say("table.objectives");
  top += 1 + svg.paragraph({sheet_margin, top}, sheet_width, 2.8, key);
  const int count = size_of(table.elements);
  const int columns = std::clamp(count / 12 + 2, 3, 7);
  const double size = 9.6 / columns;
  const int rows = (count + columns - 1) / columns;
  for (int index = 0; index < count; ++index) {
    const Element& element = table.elements[index];
    const int column = index / rows;
    svg.text({sheet_margin + column * sheet_width / columns, top + (index % rows) * 1.35 * size}, size,
             std::to_string(index + 1) + ". " + language.say("terrain.name." + name_of(element.kind)) + " (" +
                 whole(greatest_width(element.polygon)) + "): → " + whole(element.centre.x) + " ↑ " +
                 whole(element.centre.y));
  }
  return top + rows * 1.35 * size;
}

// In two columns. Gives the height that they take.
double write_rules(Svg& svg, double top, double size, const WargameTable& table, const Language& language) {
  const double first =
      top + svg.paragraph({sheet_margin, top}, sheet_width, size, language.say("table.general_rules")) + size;
  std::array<double, 2> next{first, first};
  for (const Terrain kind : every<Terrain>()) {
    if (count_where(table.elements, [&](const Element& element) { return element.kind == kind; }) == 0) {
      continue;
    }
    const int column = next[0] <= next[1] ? 0 : 1;
    const Point at{sheet_margin + column * (sheet_width / 2 + 2), next[column]};
    svg.terrain({at + Point{0, -2.5}, at + Point{6, -2.5}, at + Point{6, 3.5}, at + Point{0, 3.5}}, kind);
    svg.text(at + Point{8, 0}, 1.1 * size, language.say("terrain.name." + name_of(kind)), bold);
    next[column] += 2.1 * size + svg.paragraph(at + Point{8, 1.3 * size}, sheet_width / 2 - 11, size,
                                               language.say("terrain.rules." + name_of(kind)));
  }
  return std::max(next[0], next[1]) - top;
}

void write_roll(Svg& svg, const Language& language) {
  svg.box({{sheet_margin, roll_top}, {a4.x - sheet_margin, a4.y - 10}},
          R"(fill="#f7f1e3" stroke="#26211c" stroke-width=".3")");
  svg.text({sheet_margin + 3, roll_top + 5.5}, 3.8, language.say("table.roll_title"), bold);
  svg.paragraph({sheet_margin + 3, roll_top + 10.5}, sheet_width - 6, 3.2, language.say("table.roll"));
}

}  // namespace

std::string draw_sheet(const WargameTable& table, int number, const Language& language) {
  const Tabletop& tabletop = table.tabletop;
  const Viewport viewport({{0, 0}, {tabletop.width, tabletop.depth}},
                          {{sheet_margin, 28}, {a4.x - sheet_margin, 148}});
  const std::string title = language.say("table.title", {{"number", std::to_string(number)}});
  const std::string details = language.say("table.details", {{"width", decimal(tabletop.width)},
                                                             {"depth", decimal(tabletop.depth)},
                                                             {"method", name_of(table.method)},
                                                             {"seed", std::to_string(table.seed)},
                                                             {"scale", decimal(10 / viewport.scale)}});

  Svg svg;
  svg.text({sheet_margin, 17}, 8, title, bold);
  svg.text({a4.x - sheet_margin, 17}, 3.6, details, R"(text-anchor="end")");
  draw_tabletop(svg, viewport, tabletop, language);
  draw_elements(svg, viewport, table);
  const double rules_top = list_elements(svg, viewport.page.most.y + 11, table, language) + 3;
  // The largest letters with which the rules stay on the page.
  double size = 3.3;
  const auto overflows = [&] {
    Svg trial;
    return rules_top + write_rules(trial, 0, size, table, language) > roll_top + size;
  };
  while (size > 1.5 && overflows()) size -= 0.1;
  write_rules(svg, rules_top, size, table, language);
  write_roll(svg, language);
  return svg.finish(a4, title);
}

}  // namespace heraldo::field
