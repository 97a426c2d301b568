#include "heroes/rules/targets.hpp"
#include "heroes/view/options.hpp"
#include "heroes/view/render.hpp"

namespace heraldo::heroes {
namespace {

void write(JsonWriter& out, Option option) {
  out.value(option ? word_of(*option) : "ok");
}

void write(JsonWriter& out, const std::vector<std::pair<SkillKey, Option>>& options) {
  out.object([&] {
    for (const auto& each : options) write(out.key(each.first), each.second);
  });
}

void write(JsonWriter& out, const ByTier<Option>& options) {
  out.list([&] {
    for (const Option option : options.values) write(out, option);
  });
}

template <HasFields Options>
void write(JsonWriter& out, const Options& options) {
  out.object([&] {
    each_field(options, [&](const Key& key, const auto& each) { write(out.key(key.name), each); });
  });
}

void write_targets(JsonWriter& out, const State& state, const Hero& hero) {
  for (const Hero& other : state.heroes) {
    if (&other == &hero) continue;
    if (const auto refusal = check_reach(hero, other)) out.field(other.id, refusal->code);
  }
}

}  // namespace

void write_options(JsonWriter& out, const State& state, const Hero& hero, std::string_view key) {
  if (key == "targets") return out.object([&] { write_targets(out, state, hero); });
  const auto city = from_word<CityId>(key);
  if (!city) return write(out, hero_options(state, hero));
  const CityOptions can = city_options(state, hero, *city);
  if (can.own) return write(out, can);
  out.object([&] { write(out.key("siege"), can.siege); });
}

}  // namespace heraldo::heroes
