#include "core/icon.hpp"

#include "core/text.hpp"

namespace heraldo {
namespace {

using IconOutlines = std::map<std::string, std::string>;

IconOutlines embedded_outlines() {
  const std::map<std::string, std::string_view> files{
#include "icon_files.inc"
  };
  IconOutlines outlines;
  for (const auto& [file, text] : files) {
    const Json icons = Json::parse(text);
    for (const auto& [name, icon] : icons.items()) icon.at("outline").get_to(outlines[name]);
  }
  return outlines;
}

}  // namespace

std::string Icon::outline() const {
  static const IconOutlines outlines = embedded_outlines();
  const auto found = outlines.find(name);
  return found == outlines.end() ? "" : found->second;
}

void Icon::read(const Value& value) {
  name = value.json().is_string() ? value.json().get<std::string>() : "";
  if (!outline().empty()) return;
  throw Misfit(value.path() + " must be one of Heraldo's icons, such as \"anchor\"",
               {{"misfit", "icon"}, {"path", value.path()}}, shorten(value.json().dump(), longest_id));
}

void to_json(Json& out, const Icon& icon) {
  out = icon.name;
}

void from_json(const Json& in, Icon& icon) {
  in.get_to(icon.name);
}

}  // namespace heraldo
