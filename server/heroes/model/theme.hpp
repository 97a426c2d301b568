#pragma once

#include "core/icon.hpp"
#include "core/localised.hpp"
#include "heroes/model/skill.hpp"

// What an organiser calls the things of the game, and how they look. The rules never ask.
// Only what was set is written. In reading, what is left out stays, and a null clears.

namespace heraldo::heroes {

inline constexpr std::size_t longest_term = 40;
inline constexpr std::size_t longest_story = 2000;

template <class T>
void merge_part(const std::optional<Value>& given, std::optional<T>& part) {
  if (!given) return;
  if (given->is_null() || given->json() == Json("")) return part.reset();
  read_into(*given, part ? *part : part.emplace());
  const Json written(*part);
  if (written.empty() || written == Json("")) part.reset();
}

template <class T>
void merge_parts(const Value& value, T& item) {
  Fields fields = value.fields();
  each_field(item, [&](const Key& key, auto& part) { merge_part(fields.optional(key.name), part); });
  fields.finish();
}

// Something for some of the `Keys`.
template <class T, const auto& Keys>
struct Themed {
  std::map<std::string, T> by_key;

  void read(const Value& value) {
    Fields fields = value.fields();
    for (const std::string_view key : Keys) {
      auto stored = by_key.extract(std::string(key));
      std::optional<T> part = stored ? std::optional(std::move(stored.mapped())) : std::nullopt;
      merge_part(fields.optional(key), part);
      if (part) by_key.emplace(key, std::move(*part));
    }
    fields.finish();
  }

  static Json schema(Schemas& schemas) {
    Json properties;
    for (const std::string_view key : Keys) properties[std::string(key)] = schemas.of<T>();
    return {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
  }

  friend void to_json(Json& out, const Themed& all) { out = all.by_key; }
  friend void from_json(const Json& in, Themed& all) { in.get_to(all.by_key); }
};

// Blank if the theme says nothing of it.
template <class T, const auto& Keys>
T term_for(const std::optional<Themed<T, Keys>>& all, std::string_view key) {
  if (!all) return T();
  const auto found = all->by_key.find(std::string(key));
  return found == all->by_key.end() ? T() : found->second;
}

// With a `p`, the name is itself a plural: "Los Piratas".
HERALDO_ENUM(Gender, m, f, mp, fp)

using TermText = Localised<longest_term>;

struct Term {
  std::optional<TermText> name;
  std::optional<TermText> plural;
  std::optional<LocalisedWord<Gender>> gender;
  std::optional<Icon> icon;

  void read(const Value& value);
};
HERALDO_STRUCT_WITH_OPTIONAL(Term, (), (name, plural, gender, icon))

// "#1b4f9c"
struct Colour : std::string {
  void read(const Value& value);
  static Json schema(Schemas& /*schemas*/) { return {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}}; }
};

struct SideTerm : Term {
  using Includes = Term;
  std::optional<Colour> colour;

  void read(const Value& value);
};
HERALDO_STRUCT_WITH_OPTIONAL(SideTerm, (), (colour))

inline constexpr auto themed_tiers = word_list("1", "2", "3", "4", "5");
inline constexpr auto themed_things = word_list("resource", "star", "artifact", "machine");

struct Theme {
  std::optional<Themed<SideTerm, words_of<Side>>> sides;
  std::optional<Themed<Term, words_of<CityId>>> cities;
  std::optional<Themed<Themed<Term, themed_tiers>, words_of<Side>>> creatures;
  std::optional<Themed<Term, words_of<Building>>> buildings;
  std::optional<Themed<Term, words_of<Skill>>> skills;
  std::optional<Themed<Term, themed_things>> things;
  // For the invitation.
  std::optional<LocalisedParagraphs<longest_story>> story;

  void read(const Value& value);
  std::vector<Icon> icons() const;
};
HERALDO_STRUCT_WITH_OPTIONAL(Theme, (), (sides, cities, creatures, buildings, skills, things, story))

}  // namespace heraldo::heroes
