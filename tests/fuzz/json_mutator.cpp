// Changing bytes nearly always breaks JSON, and then only the parser is tried. So three mutations in four
// change one value of a document, or of one line of JSON Lines, and leave it well formed.

#include <cstring>

#include "core/random.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "tests/fuzz/fuzzer.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);

namespace heraldo::fuzz {
namespace {

const Json& awkward_values() {
  static const Json values = Json::parse(R"([
    null, true, false, 0, 1, 2, 3, 5, 6, 20, 100, 201, -1, 0.5, 0.001, 1e-300, 1e300, 86400, 2147483647,
    4294967297, 9007199254740992, -9223372036854775808, 18446744073709551615,
    "", " ", "\u0000", "Muñoz", "🐉", [], {}, [0, 0], [[[[[[[[[[[[[[0]]]]]]]]]]]]]]])");
  return values;
}

void collect_nodes(Json& json, std::vector<Json*>& nodes) {
  nodes.push_back(&json);
  if (!json.is_structured()) return;
  for (Json& child : json) collect_nodes(child, nodes);
}

// libFuzzer's own mutations know the words that the code has compared its input with.
std::string mutated(std::string text) {
  const std::size_t size = text.size();
  text.resize(size + 24);
  text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
  return text;
}

void mutate_children(Json& parent, Json stranger, Random& random) {
  const auto child = std::next(parent.begin(), static_cast<std::ptrdiff_t>(random.below(parent.size())));
  if (random.chance(0.4)) {
    parent.erase(child);
  } else if (parent.is_array()) {
    parent.insert(child, Json(parent[random.below(parent.size())]));
  } else if (stranger.is_object() && !stranger.empty() && random.chance(0.5)) {
    parent.update(stranger);
  } else {
    parent[mutated(child.key())] = std::move(stranger);
  }
}

std::string mutate_document(std::string_view text, Random& random) {
  Json document = parse_json(text);
  std::vector<Json*> nodes;
  collect_nodes(document, nodes);
  Json& node = *random.pick(nodes);
  Json stranger = random.chance(0.5) ? *random.pick(nodes) : random.pick(awkward_values());
  if (random.chance(0.4) || node.empty()) {
    node = std::move(stranger);
  } else if (node.is_structured()) {
    mutate_children(node, std::move(stranger), random);
  } else if (node.is_string()) {
    node = mutated(node.get<std::string>());
  } else if (node.is_boolean()) {
    node = !node.get<bool>();
  } else {
    node = random.between(-1, random.chance(0.5) ? 8 : 400);
  }
  return document.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string mutate_lines(std::string_view text, Random& random) {
  const auto views = lines_of(text);
  std::vector<std::string> lines(views.begin(), views.end());
  const auto line = lines.begin() + static_cast<std::ptrdiff_t>(random.below(lines.size()));
  if (random.chance(0.7)) {
    *line = mutate_document(*line, random);
  } else if (random.chance(0.5)) {
    lines.insert(line, random.pick(lines));
  } else {
    lines.erase(line);
  }
  return join(lines, "\n");
}

std::optional<std::string> mutate_json(std::string_view text, Random& random) {
  if (text.empty() || random.chance(0.25)) return std::nullopt;
  try {
    return Json::accept(text) ? mutate_document(text, random) : mutate_lines(text, random);
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

}  // namespace
}  // namespace heraldo::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t most,
                                               unsigned seed) {
  heraldo::Random random(seed);
  const auto text = heraldo::fuzz::mutate_json({reinterpret_cast<const char*>(bytes), size}, random);
  if (!text || text->size() > most) return LLVMFuzzerMutate(bytes, size, most);
  std::memcpy(bytes, text->data(), text->size());
  return text->size();
}
