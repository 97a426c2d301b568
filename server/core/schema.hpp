#pragma once

#include <map>

#include "core/read.hpp"

namespace heraldo {

// Collects the JSON Schemas of described types, for protocol/schemas. Enums and the structs inside
// a command or an event get a definition, under their C++ name. A type whose JSON is not that of its members
// has `static Json schema(Schemas&)`.
class Schemas {
 public:
  // Definitions go into this file from now on. Their names begin with its name, since all files share them.
  void begin_file(const std::string& name);
  void use_prefix(std::string prefix) { prefix_ = std::move(prefix); }

  // To a definition in a file that is written by hand.
  static Json reference(const std::string& file, const std::string& name);

  // Each returns a reference to the definition.
  Json define(const std::string& name, Json schema);
  template <class T>
  Json define(const std::string& name) {
    return define(name, spelt_out(T()));
  }

  // `sample` is looked at for its bounds only.
  template <class T>
  Json of(const T& sample = T()) {
    if constexpr (Worded<T>) {
      return define_once(&words_of<T>, type_name(sample), [&] { return spelt_out(sample); });
    } else if constexpr (Described<T>) {
      if (!tag_of<T>.empty()) return spelt_out(sample);
      return define_once(&description_of<T>, description_of<T>.name, [&] { return spelt_out(sample); });
    } else {
      return spelt_out(sample);
    }
  }

  // For the types that only the files written by hand refer to.
  template <class... T>
  void define_each() {
    (of<T>(), ...);
  }

  // Without refusing other keys, so that `allOf` can add some.
  template <HasFields T>
  Json open_object() {
    Json schema = object_of(T());
    schema.erase("additionalProperties");
    return schema;
  }

  // Each file's name, and its content.
  const Json& files() const { return files_; }

 private:
  struct Property {
    std::string name;
    Json schema;
    bool is_required = true;
  };

  template <class T>
  Json spelt_out(const T& sample) {
    if constexpr (requires { T::schema(*this); }) {
      return T::schema(*this);
    } else if constexpr (std::is_same_v<T, Json>) {
      return Json::object();
    } else if constexpr (std::is_same_v<T, bool>) {
      return typed("boolean");
    } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, GameTime>) {
      return typed("integer");
    } else if constexpr (std::is_floating_point_v<T>) {
      return typed("number");
    } else if constexpr (std::is_same_v<T, std::string>) {
      return typed("string");
    } else if constexpr (Worded<T>) {
      return one_of_words({words_of<T>.begin(), words_of<T>.end()});
    } else if constexpr (BoundedAs<T, int> || BoundedAs<T, GameTime>) {
      return number_within(BoundedAs<T, int> ? "integer" : "number", sample.least, sample.most);
    } else if constexpr (BoundedAs<T, std::string>) {
      return text_within(T::shortest, T::longest);
    } else if constexpr (BoundedList<T>) {
      return list_within(of<typename T::value_type>(), T::shortest, T::longest);
    } else if constexpr (is_numbered<T>) {
      return list_within(of(sample[1]), sample.values.size(), sample.values.size());
    } else if constexpr (is_a<T, std::optional>) {
      return or_null(of<typename T::value_type>());
    } else if constexpr (is_a<T, std::shared_ptr>) {
      return of<std::remove_const_t<typename T::element_type>>();
    } else if constexpr (is_a<T, std::map>) {
      return map_of(of<typename T::key_type>(), of<typename T::mapped_type>());
    } else if constexpr (is_a<T, std::variant>) {
      Json choices;
      each_alternative<T>([&](const auto& each) { choices.push_back(of(each)); });
      return tagged_union(description_of<std::variant_alternative_t<0, T>>.tag_key, std::move(choices));
    } else if constexpr (HasFields<T>) {
      return object_of(sample);
    } else {
      return list_of(of<typename T::value_type>());
    }
  }

  template <class T>
  Json object_of(const T& sample) {
    std::vector<Property> properties;
    each_field(sample, [&]<class Member>(const Key& key, const Member& member) {
      const bool may_be_absent = key.presence == Presence::optional;
      Json schema;
      if constexpr (is_a<Member, std::optional> && !null_is_absent<T>) {
        if (may_be_absent) schema = of<typename Member::value_type>();
      }
      properties.push_back({std::string(key.name), schema.is_null() ? of(member) : schema, !may_be_absent});
    });
    if constexpr (Described<T>) return object_with(description_of<T>, properties);
    return object_with({}, properties);
  }

  Json define_once(const void* type, std::string_view name, const std::function<Json()>& make);

  static Json typed(const char* type);
  static Json one_of_words(const std::vector<std::string_view>& words);
  static Json number_within(const char* type, int least, int most);
  static Json text_within(std::size_t shortest, std::size_t longest);
  static Json list_of(Json item);
  static Json list_within(Json item, std::size_t shortest, std::size_t longest);
  static Json or_null(Json schema);
  static Json map_of(Json key, Json item);
  static Json tagged_union(std::string_view tag_key, Json choices);
  static Json object_with(const Description& about, const std::vector<Property>& properties);

  Json files_;
  std::string file_;
  std::string prefix_;
  std::map<const void*, Json> references_;
};

// The schemas that a ruleset adds to those of rulesets.json. Any may be left out.
struct RulesetTypes {
  Json command;
  Json event;
  Json view;
  Json rules;
  Json rules_changes;
  Json wish;  // what `add_hero` takes besides a name
  Json refusal;
  Json refusal_details;
};

// A member that stands for any part of some settings. Its struct reads them, over those that it chooses.
template <class Settings>
struct Changes {
  void read(const Value& /*value*/) {}

  static Json schema(Schemas& schemas) {
    Json names = Json::array();
    const Settings defaults;
    each_field(defaults, [&](const Key& key, const auto& /*member*/) { names.push_back(key.name); });
    const auto whole = schemas.of(defaults).at("$ref").template get<std::string>();
    return {{"type", "object"},
            {"propertyNames", {{"enum", names}}},
            {"tsType", "DeepPartial<" + whole.substr(whole.rfind('/') + 1) + ">"}};
  }
};

// Adds `"group.rule": [least, most]` for every number among the settings, for the referee's form.
template <class T>
void add_ranges(Json& ranges, const T& item, const std::string& path = "") {
  if constexpr (requires { item.least; }) {
    ranges[path] = {item.least, item.most};
  } else if constexpr (is_a<T, std::optional>) {
    add_ranges(ranges, typename T::value_type(), path);
  } else if constexpr (is_numbered<T>) {
    add_ranges(ranges, item[1], path);
  } else if constexpr (HasFields<T>) {
    each_field(item, [&](const Key& key, const auto& member) {
      add_ranges(ranges, member, (path.empty() ? "" : path + ".").append(key.name));
    });
  }
}

// What `Ruleset::describe` returns.
template <class Settings>
Json house_rules_form(const std::map<std::string, Settings>& presets) {
  Json form{{"defaults", Json(Settings())}, {"presets", Json(presets)}};
  add_ranges(form["ranges"], Settings());
  return form;
}

}  // namespace heraldo
