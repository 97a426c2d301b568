#include "field/table/checklist.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "field/geometry.hpp"

namespace heraldo::field {
namespace {

// Half the greatest width that each size can have.
constexpr BySize radius_of{.large = 12.5, .medium = 7.5, .small = 2.5};
// How much of a table each size takes up, as players feel it.
constexpr BySize bulk_of{.large = 3, .medium = 2, .small = 1};

double unless(bool followed) {
  return followed ? 0 : 1;
}

double beyond(double value, double most) {
  return std::max(0.0, value - most);
}

// The advice is for six squares; its counts grow and shrink with the table.
class Inspection {
 public:
  explicit Inspection(const WargameTable& table)
      : table_(&table), tabletop_(table.tabletop), share_(tabletop_.squares() / 6.0) {
    for (const Element& element : table.elements) {
      if (element.kind != Terrain::crossing) pieces_.push_back({&element, bounds(element.polygon)});
    }
  }

  double shortfall(Advice advice) const {
    switch (advice) {
      case Advice::apart:
        return clashes();
      case Advice::kinds:
        return beyond(3, kinds());
      case Advice::crossings:
        return count([&](const Laid& piece) { return lacks_crossing(piece); });
      case Advice::count:
        return beyond(6 * share_, size_of(pieces_)) +
               beyond(size_of(table_->elements), std::ceil(10 * share_));
      case Advice::sizes:
        return size_shortfall();
      case Advice::variety:
        return beyond(most_of_a_kind(), std::ceil(2 * share_));
      case Advice::cover:
        return unless(has_shelter(near)) + unless(has_shelter(far));
      case Advice::lone_hill:
        return unless(!has_commanding_hill());
      case Advice::flank:
        return unless(any([&](const Laid& piece) { return guards_flank(piece); }));
      case Advice::middle:
        return middle_shortfall();
      case Advice::scouts:
        return unless(any([&](const Laid& piece) { return hides_scouts(piece); }));
      case Advice::difficult:
        return beyond(std::floor(2 * share_), count(is_difficult_area));
      case Advice::lore:
        return unless(lore_groups() == 1 || lore_groups() == 2);
      case Advice::edges:
        return beyond(
            count([&](const Laid& piece) { return to_edge(piece) < 10 * tabletop_.square_scale(); }),
            std::floor(share_ / 2));
      case Advice::centre_weight:
        return beyond(2 * count([&](const Laid& piece) { return is_deployed(piece); }) + 1, size_of(pieces_));
      case Advice::deployment:
        return deployment_shortfall();
      case Advice::halves:
        return lopsidedness();
      case Advice::asymmetry:
        return unless(!is_mirrored());
      case Advice::objectives:
        return count([&](const Laid& piece) { return buries_objective(piece); });
    }
    return 0;
  }

 private:
  struct Laid {
    const Element* element;
    Box box;

    const Element* operator->() const { return element; }
  };
  enum Side { near, far };

  template <class Test>
  int count(Test test) const {
    return count_where(pieces_, test);
  }

  template <class Test>
  bool any(Test test) const {
    return std::ranges::any_of(pieces_, test);
  }

  int count_of_kind(Terrain kind) const {
    return count([&](const Laid& piece) { return piece->kind == kind; });
  }

  double from_side(const Laid& piece, Side side) const {
    return side == near ? piece->centre.y : tabletop_.depth - piece->centre.y;
  }
  bool is_on(const Laid& piece, Side side) const { return from_side(piece, side) < tabletop_.depth / 2 - 1; }
  bool is_deployed(const Laid& piece) const {
    return std::min(from_side(piece, near), from_side(piece, far)) < tabletop_.deployment();
  }
  static bool is_difficult_area(const Laid& piece) {
    return passability(piece->kind) == Passability::difficult && piece->kind != Terrain::obstacle;
  }

  double to_edge(const Laid& piece) const {
    return std::min({piece.box.least.x, piece.box.least.y, tabletop_.width - piece.box.most.x,
                     tabletop_.depth - piece.box.most.y});
  }

  int clashes() const {
    int found = count([&](const Laid& piece) { return to_edge(piece) < 0; });
    for (const Element& a : table_->elements) {
      for (const Element* b = table_->elements.data(); b != &a; ++b) {
        const bool bridged =
            a.kind == Terrain::crossing && b->kind == Terrain::river && a.centre == b->centre;
        // With some to spare, as a footprint need not be round about its centre.
        const double surely_clear = 1.2 * (radius_of[a.size] + radius_of[b->size]) + least_element_gap;
        if (bridged || distance(a.centre, b->centre) > surely_clear) continue;
        found += gap_between(a.polygon, b->polygon) < least_element_gap + 0.05 ? 1 : 0;
      }
    }
    return found;
  }

  int kinds() const {
    return count_where(every<Terrain>(), [&](Terrain kind) { return count_of_kind(kind) > 0; });
  }

  int most_of_a_kind() const {
    int most = 0;
    for (const Terrain kind : every<Terrain>()) most = std::max(most, count_of_kind(kind));
    return most;
  }

  bool lacks_crossing(const Laid& piece) const {
    const auto spans = [&](const Element& other) {
      return other.kind == Terrain::crossing && covers(piece->polygon, other.centre);
    };
    return piece->kind == Terrain::river && count_where(table_->elements, spans) == 0;
  }

  // Two large, three medium and two small in every seven. Small squares have no room for the large.
  double size_shortfall() const {
    const BySize in_seven = tabletop_.square_scale() < 0.7 ? BySize{.large = 0, .medium = 3.5, .small = 3.5}
                                                           : BySize{.large = 2, .medium = 3, .small = 2};
    double shortfall = 0;
    for (const Size size : every<Size>()) {
      const int found =
          count_where(table_->elements, [&](const Element& element) { return element.size == size; });
      const double wanted = in_seven[size] * size_of(table_->elements) / 7;
      shortfall +=
          beyond(std::abs(found - wanted), (size == Size::large ? 0.65 : 0.9) * std::max(share_, 1.0));
    }
    return shortfall;
  }

  bool has_shelter(Side side) const {
    // True cover if the table has enough to go round, and else anything to hide behind.
    const bool enough = count([](const Laid& piece) { return gives_cover(piece->kind); }) >= 2;
    return any([&](const Laid& piece) {
      const bool screens = blocks_sight(piece->kind) && !(piece->kind == Terrain::hill && is_deployed(piece));
      return is_on(piece, side) && (gives_cover(piece->kind) || (screens && !enough));
    });
  }

  bool has_commanding_hill() const {
    const auto hills_on = [&](Side half) {
      return count([&](const Laid& piece) { return piece->kind == Terrain::hill && is_on(piece, half); });
    };
    if (hills_on(near) > 0 && hills_on(far) > 0) return false;
    return any([&](const Laid& piece) {
      return piece->kind == Terrain::hill &&
             std::abs(piece->centre.x - tabletop_.width / 2) < tabletop_.width / 5;
    });
  }

  bool guards_flank(const Laid& piece) const {
    return passability(piece->kind) != Passability::open && piece->size != Size::small && !is_deployed(piece);
  }

  // In centimetres too, so that a search can tell when it is getting warmer.
  double middle_shortfall() const {
    double nearest = tabletop_.depth;
    for (const Laid& piece : pieces_) {
      if (piece->size != Size::small)
        nearest = std::min(nearest, std::abs(piece->centre.y - tabletop_.depth / 2));
    }
    const double short_by = beyond(nearest, tabletop_.depth / 6 - 0.2);
    return short_by > 0 ? 1 + short_by / 10 : 0;
  }

  bool hides_scouts(const Laid& piece) const {
    return blocks_sight(piece->kind) && passability(piece->kind) != Passability::open &&
           piece->size != Size::small && !is_deployed(piece);
  }

  int lore_groups() const {
    using enum Terrain;
    const bool water =
        count_of_kind(river) + count_of_kind(stream) + count_of_kind(marsh) + count_of_kind(lake) > 0;
    const bool heights = count_of_kind(hill) + count_of_kind(rocks) > 0;
    return (water ? 1 : 0) + (heights ? 1 : 0) + (count_of_kind(wood) > 0 ? 1 : 0);
  }

  // Both zones have something, of like size, and one side's is not a help where the other's only hinders.
  double deployment_shortfall() const {
    std::array<double, 2> largest{};
    std::array<bool, 2> helped{};
    for (const Laid& piece : pieces_) {
      const Side side = piece->centre.y < tabletop_.depth / 2 ? near : far;
      const double depth = side == near ? piece.box.least.y : tabletop_.depth - piece.box.most.y;
      if (depth > tabletop_.deployment() - 2) continue;
      largest[side] = std::max(largest[side], bulk_of[piece->size]);
      helped[side] = helped[side] || piece->kind == Terrain::hill || gives_cover(piece->kind);
    }
    return unless(largest[near] > 0) + unless(largest[far] > 0) +
           beyond(std::abs(largest[near] - largest[far]), 1) + unless(helped[near] == helped[far]);
  }

  // Near against far, and less strictly left against right.
  double lopsidedness() const {
    Point lean;
    double bulk = 0;
    for (const Laid& piece : pieces_) {
      const Point offset = piece->centre - Point{tabletop_.width / 2, tabletop_.depth / 2};
      lean = lean + Point{std::clamp(offset.x / 15, -1.0, 1.0), std::clamp(offset.y / 10, -1.0, 1.0)} *
                        bulk_of[piece->size];
      bulk += bulk_of[piece->size];
    }
    return beyond(std::abs(lean.y), std::max(0.13 * bulk, 1.0)) +
           beyond(std::abs(lean.x), std::max(0.22 * bulk, 1.0));
  }

  bool is_mirrored() const {
    for (const bool turned : {false, true}) {
      const int twinned = count([&](const Laid& piece) {
        const Point image{turned ? tabletop_.width - piece->centre.x : piece->centre.x,
                          tabletop_.depth - piece->centre.y};
        return any([&](const Laid& other) {
          return other.element != piece.element && other->kind == piece->kind &&
                 distance(other->centre, image) < 20;
        });
      });
      if (2 * twinned > size_of(pieces_)) return true;
    }
    return false;
  }

  bool buries_objective(const Laid& piece) const {
    return count_where(table_->objectives, [&](Point at) {
             if (distance(at, piece->centre) > 2 * radius_of[piece->size]) return false;
             if (passability(piece->kind) == Passability::impassable) return covers(piece->polygon, at);
             return is_difficult_area(piece) && distance(at, piece->centre) < radius_of[piece->size] / 2;
           }) > 0;
  }

  const WargameTable* table_;
  Tabletop tabletop_;
  double share_;
  // All but the crossings, each of which is part of its river.
  std::vector<Laid> pieces_;
};

}  // namespace

Checklist check_table(const WargameTable& table) {
  const Inspection inspection(table);
  Checklist checklist;
  for (const Advice advice : every<Advice>()) checklist[advice] = inspection.shortfall(advice);
  return checklist;
}

}  // namespace heraldo::field
