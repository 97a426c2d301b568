#include "protocol/json_text.hpp"

#include <doctest/doctest.h>

namespace heraldo::protocol {

TEST_CASE("json_text gives the bytes that the library gives") {
  const Json samples = Json::parse(R"([
    null, true, false, 0, -1, 18446744073709551615, -9223372036854775808, 1.5, 1e300,
    "", "plain", "Íñigo 🐉", "\"\\/\n\u0001\u007f", "{", "[",
    [], {}, [[], [[]], {}, "[", 1], {"": {}, "{": "{", "ñ\"": [null], "z": {"a": 1, "b": [2, 3]}}
  ])");
  for (const Json& sample : samples) CHECK(json_text(sample) == sample.dump());
  CHECK(json_text(samples) == samples.dump());
}

namespace {

enum class Suit { cups, swords };
constexpr auto words(Suit /*tag*/) {
  return word_list("cups", "swords");
}

struct Sample {
  std::string name;
  std::optional<Suit> suit;
  std::optional<GameTime> since;
  std::vector<int> faces;
  ByWord<Suit, bool> held;
  Json extra;
};
HERALDO_JSON(Sample, name, suit, since, faces, held, extra)

}  // namespace

TEST_CASE("a value is the same written as text, written as a tree, or converted by the library") {
  const std::vector<Sample> samples{
      {}, {"Í\"ñigo", Suit::swords, GameTime(-5), {1, 20}, {{false, true}}, {{"deep", {1.5, nullptr}}}}};
  JsonText text;
  JsonTree tree;
  text.value(samples);
  tree.value(samples);
  CHECK(Json::parse(text.finish()) == Json(samples));
  CHECK(tree.finish() == Json(samples));
}

TEST_CASE("fields can be added to a finished object, also to an empty one") {
  for (Json object : {Json::object(), Json{{"inner", Json::object()}}}) {
    JsonText text;
    JsonTree tree;
    for (JsonWriter* out : std::array<JsonWriter*, 2>{&text, &tree}) {
      out->value(object);
      out->append([&] { out->field("name", "Ana"); });
    }
    object["name"] = "Ana";
    CHECK(text.finish() == object.dump());
    CHECK(tree.finish() == object);
  }
}

TEST_CASE("json_text refuses text that is not UTF-8") {
  CHECK_THROWS_AS(json_text(Json("Mu\xC3")), Json::type_error);
}

}  // namespace heraldo::protocol
