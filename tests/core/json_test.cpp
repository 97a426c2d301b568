#include <doctest/doctest.h>

#include "core/json_writer.hpp"

namespace heraldo {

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

HERALDO_ENUM(Suit, cups, swords, void_)

struct Sample {
  std::string name;
  std::optional<Suit> suit;
  std::optional<GameTime> since;
  std::vector<int> faces;
  ByWord<Suit, bool> held;
  Json extra;
  Seconds<0, 60> wait;
  Numbered<Whole<0, 9>, 2> pair;
  std::optional<int> rare;
};
HERALDO_STRUCT_WITH_OPTIONAL(Sample, (name, suit, since, faces, held, extra, wait, pair), (rare))

struct Dealt {
  Suit suit{};
};
HERALDO_EVENT(Dealt, "dealt", suit)

struct Shuffled {};
HERALDO_EVENT(Shuffled, "shuffled")

}  // namespace

TEST_CASE("a value is the same written as text or converted by the library, and loads back") {
  const std::vector<Sample> samples{{},
                                    {"Í\"ñigo",
                                     Suit::swords,
                                     GameTime(-5),
                                     {1, 20},
                                     {{false, true}},
                                     {{"deep", {1.5, nullptr}}},
                                     GameTime(1500),
                                     {{3, 4}},
                                     7}};
  const Json json = samples;
  CHECK(Json::parse(json_text(samples)) == json);
  CHECK(Json(json.get<std::vector<Sample>>()) == json);
  CHECK(json[0].at("suit").is_null());
  CHECK_FALSE(json[0].contains("rare"));
  CHECK(json[1].at("wait") == 1.5);
  CHECK(json[1].at("held") == Json{{"cups", false}, {"swords", true}, {"void", false}});
}

TEST_CASE("an event is known by its type, and an unknown one is refused") {
  using Event = std::variant<Dealt, Shuffled>;
  const std::vector<Event> events{Dealt{Suit::swords}, Shuffled{}};
  const std::string text = R"([{"type":"dealt","suit":"swords"},{"type":"shuffled"}])";
  CHECK(json_text(events) == text);
  CHECK(json_text(Json::parse(text).get<std::vector<Event>>()) == text);
  CHECK_THROWS_WITH(Json::parse(R"({"type":"cut"})").get<Event>(), "unknown event cut");
}

TEST_CASE("a stored number too large to be a whole one is refused, at any depth") {
  CHECK_THROWS_WITH(Json(1e300).get<int>(), "impossible number 1e+300");
  CHECK_THROWS_WITH(Json(-1e19).get<GameTime>(), "impossible number -1e+19");
  CHECK_THROWS_WITH(Json::parse("[1, -2.5]").get<std::vector<std::size_t>>(), "impossible number -2.5");
  CHECK(Json::parse("[-3, 4.0]").get<std::vector<int>>() == std::vector{-3, 4});
}

TEST_CASE("fields can be added to a finished object, also to an empty one") {
  for (Json object : {Json::object(), Json{{"inner", Json::object()}}}) {
    JsonWriter out;
    out.value(object);
    out.append([&] { out.field("name", "Ana"); });
    object["name"] = "Ana";
    CHECK(out.finish() == object.dump());
  }
}

TEST_CASE("json_text refuses text that is not UTF-8") {
  CHECK_THROWS_AS(json_text(Json("Mu\xC3")), Json::type_error);
}

}  // namespace heraldo
