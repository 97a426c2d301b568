#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "field/park/layout.hpp"
#include "field/point.hpp"
#include "field/terrain.hpp"

namespace heraldo::field {

// Takes the field's points, with north up, to a page's, with y down.
struct Viewport {
  // The largest view of `field` that fits in `room`, centred across it and at its top.
  Viewport(Box field, Box room);

  Point operator()(Point at) const {
    return {page.least.x + (at.x - corner.x) * scale, page.most.y - (at.y - corner.y) * scale};
  }
  Ring operator()(Ring ring) const;

  double scale;
  Point corner;
  Box page;
};

// A drawing in millimetres. A `look` is SVG attributes, and never comes from a user.
class Svg {
 public:
  void polygon(const Ring& ring, std::string_view look);
  void line(const std::vector<Point>& points, std::string_view look);
  void box(Box box, std::string_view look);
  void circle(Point at, double radius, std::string_view look);
  void text(Point at, double size, std::string_view text, std::string_view look = "");
  // Breaks the text into lines, and gives the height that they take.
  double paragraph(Point at, double width, double size, std::string_view text);
  // In its colour, under a pattern that tells it apart in black and white.
  void terrain(const Ring& ring, Terrain kind);
  // Each reaches about `size` from its centre.
  void prop(Prop prop, Point at, double size);
  void city(Point at, double size, const std::string& icon = "");
  void icon(const std::string& outline, Point at, double size, const std::string& look = "");
  // What is drawn until `unclip` shows only inside the ring. A drawing can have one clip.
  void clip(const Ring& ring);
  void unclip();

  std::string finish(Point size, std::string_view title) const;

 private:
  void sign(const std::string& shape, Point at, double size, const std::string& look);

  std::string body_;
  ByWord<Terrain, bool> patterns_;
};

inline constexpr std::string_view bold = R"(font-weight="700")";
inline constexpr std::string_view centred = R"(text-anchor="middle")";
// Readable over any terrain.
inline constexpr std::string_view haloed =
    R"(text-anchor="middle" font-weight="700" stroke="#fff" stroke-width=".7" paint-order="stroke")";

}  // namespace heraldo::field
