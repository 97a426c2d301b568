#include "field/svg.hpp"

#include <algorithm>
#include <map>

#include "core/json.hpp"
#include "core/text.hpp"
#include "field/decimal.hpp"

namespace heraldo::field {
namespace {

// The pages draw from the same file.
std::string sign_detail(const std::string& pointer) {
  static const std::map<std::string, std::string_view> files{
#include "map_signs.inc"
  };
  static const Json signs = Json::parse(files.at("map-signs.json"));
  return signs.at(Json::json_pointer(pointer)).get<std::string>();
}

std::string look_of(Terrain kind, const std::string& detail) {
  return sign_detail("/terrain/" + name_of(kind) + "/" + detail);
}

std::string pattern_of(Terrain kind) {
  const std::string ink = look_of(kind, "ink");
  const std::string sign = look_of(kind, "sign");
  std::string out =
      "<pattern id=\"" + name_of(kind) +
      R"svg(" width="26" height="26" patternUnits="userSpaceOnUse" patternTransform="scale(.2)">)svg";
  out += R"(<path d="M-1-1h28v28h-28z" fill=")" + look_of(kind, "wash") + "\"/>";
  out += "<g fill=\"" + (sign.ends_with('z') ? ink : "none") + "\" stroke=\"" + ink +
         R"(" fill-opacity=".4" opacity=".75">)";
  for (const char* offset : {".5 .5", "13 13"})
    out += "<path d=\"" + sign + "\" transform=\"translate(" + offset + ")\"/>";
  return out + "</g></pattern>\n";
}

std::string attribute(std::string_view name, double value) {
  return " " + std::string(name) + "=\"" + decimal(value) + "\"";
}

std::string points_attribute(const std::vector<Point>& points) {
  std::vector<std::string> pairs;
  pairs.reserve(points.size());
  for (const Point at : points) pairs.push_back(decimal(at.x) + "," + decimal(at.y));
  return " points=\"" + join(pairs, " ") + "\"";
}

std::string escaped(std::string_view text) {
  std::string out;
  for (const char letter : text) {
    if (letter == '&') {
      out += "&amp;";
    } else if (letter == '<') {
      out += "&lt;";
    } else if (letter == '>') {
      out += "&gt;";
    } else {
      out += letter;
    }
  }
  return out;
}

// Up to a space or, in a language that has none, up to the start of a character.
std::string_view first_line(std::string_view text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) return text;
  std::size_t end = std::min(text.rfind(' ', most_bytes), most_bytes);
  while ((static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) --end;
  return text.substr(0, end);
}

}  // namespace

Viewport::Viewport(Box field, Box room)
    : scale(std::min(room.width() / field.width(), room.height() / field.height())), corner(field.least) {
  page.least = room.least + Point{(room.width() - field.width() * scale) / 2, 0};
  page.most = page.least + Point{field.width(), field.height()} * scale;
}

Ring Viewport::operator()(Ring ring) const {
  for (Point& at : ring) at = (*this)(at);
  return ring;
}

void Svg::polygon(const Ring& ring, std::string_view look) {
  body_ += "<polygon" + points_attribute(ring) + " " + std::string(look) + "/>\n";
}

void Svg::line(const std::vector<Point>& points, std::string_view look) {
  body_ += "<polyline" + points_attribute(points) + " fill=\"none\" " + std::string(look) + "/>\n";
}

void Svg::box(Box box, std::string_view look) {
  polygon(box.corners(), look);
}

void Svg::circle(Point at, double radius, std::string_view look) {
  body_ += "<circle" + attribute("cx", at.x) + attribute("cy", at.y) + attribute("r", radius) + " " +
           std::string(look) + "/>\n";
}

void Svg::text(Point at, double size, std::string_view text, std::string_view look) {
  body_ += "<text" + attribute("x", at.x) + attribute("y", at.y) + attribute("font-size", size) + " " +
           std::string(look) + ">" + escaped(text) + "</text>\n";
}

double Svg::paragraph(Point at, double width, double size, std::string_view text) {
  // Room for the widest sans-serif face that a computer may fall back on.
  const auto letters = static_cast<std::size_t>(width / (0.53 * size));
  double height = 0;
  while (!text.empty()) {
    const std::string_view line = first_line(text, letters);
    this->text({at.x, at.y + height}, size, line);
    text.remove_prefix(line.size());
    if (text.starts_with(' ')) text.remove_prefix(1);
    height += 1.25 * size;
  }
  return height;
}

void Svg::terrain(const Ring& ring, Terrain kind) {
  patterns_[kind] = true;
  polygon(ring,
          "fill=\"url(#" + name_of(kind) + ")\" stroke=\"" + look_of(kind, "ink") + R"(" stroke-width=".3")");
}

void Svg::sign(const std::string& shape, Point at, double size, const std::string& look) {
  constexpr double drawn_size = 9;
  body_ += "<path d=\"" + shape + "\" transform=\"translate(" + decimal(at.x) + " " + decimal(at.y) +
           ") scale(" + std::to_string(size / drawn_size) + ")\" " + look + "/>\n";
}

void Svg::prop(Prop prop, Point at, double size) {
  const std::string row = "/props/" + name_of(prop);
  sign(sign_detail(row + "/shape"), at, size,
       "fill=\"" + sign_detail(row + "/fill") + R"(" stroke="#26211c")");
}

void Svg::icon(const std::string& outline, Point at, double size, const std::string& look) {
  constexpr double half_of_square = 256;
  body_ += "<path d=\"" + outline + "\" transform=\"translate(" + decimal(at.x - size) + " " +
           decimal(at.y - size) + ") scale(" + std::to_string(size / half_of_square) + ")\" " + look + "/>\n";
}

void Svg::city(Point at, double size, const std::string& icon) {
  sign(sign_detail("/city/shield"), at, 0.8 * size,
       R"(stroke="#fff" stroke-width="2.5" paint-order="stroke")");
  if (!icon.empty()) return this->icon(icon, at - Point{0, 0.1 * size}, 0.85 * size, R"(fill="#fff")");
  sign(sign_detail("/city/castle"), at, 0.8 * size, R"(fill="#fff")");
}

void Svg::clip(const Ring& ring) {
  body_ += "<clipPath id=\"clip\"><polygon" + points_attribute(ring) +
           "/></clipPath><g clip-path=\"url(#clip)\">\n";
}

void Svg::unclip() {
  body_ += "</g>\n";
}

std::string Svg::finish(Point size, std::string_view title) const {
  std::string out = R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + decimal(size.x) +
                    "mm\" height=\"" + decimal(size.y) + "mm\" viewBox=\"0 0 " + decimal(size.x) + " " +
                    decimal(size.y) +
                    R"(" font-family="Helvetica,Arial,sans-serif" fill="#26211c" stroke-linejoin="round">)" +
                    "\n<title>" + escaped(title) + "</title>\n";
  for (const Terrain kind : every<Terrain>()) {
    if (patterns_[kind]) out += pattern_of(kind);
  }
  return out + R"(<rect width="100%" height="100%" fill="#fff"/>)" + "\n" + body_ + "</svg>\n";
}

}  // namespace heraldo::field
