#include "core/reader.hpp"

#include <doctest/doctest.h>

#include "core/moment.hpp"

namespace heraldo {
namespace {

using doctest::Contains;

std::string nested(std::size_t depth) {
  return std::string(depth, '[') + std::string(depth, ']');
}

TEST_CASE("nesting is refused before it can overflow the stack") {
  CHECK(parse_json(nested(max_json_depth)).is_array());
  CHECK_THROWS_WITH_AS(parse_json(nested(max_json_depth + 1)), Contains("nested"), BadInput);
  CHECK_THROWS_AS(parse_json(nested(500'000)), BadInput);
}

TEST_CASE("brackets in text are not nesting, and an escape cannot hide real ones") {
  CHECK(parse_json(R"("\")" + std::string(99, '[') + '"').is_string());
  CHECK_THROWS_AS(parse_json(R"(["\\",)" + nested(max_json_depth) + "]"), BadInput);
}

TEST_CASE("what is not JSON is refused in words that can be sent on") {
  using namespace std::string_literals;
  for (const std::string& text : {""s, "{"s, "1e999"s, "[1,]"s, "{} {}"s, "{}\0{"s, "\"Mu\xC3\""s, "\xFF"s}) {
    CAPTURE(text);
    try {
      FAIL(parse_json(text));
    } catch (const BadInput& error) {
      CHECK(Json(error.what()).dump().find("not valid JSON") == 1);
    }
  }
}

TEST_CASE("only a whole number in range is one") {
  CHECK(Value(Json(5)).integer(1, 5) == 5);
  for (const char* text : {"4294967297", "18446744073709551615", "1.9", "true", "\"1\"", "null", "6", "-2"}) {
    const Json json = parse_json(text);
    CHECK_THROWS_WITH_AS(Value(json, "tier").integer(-1, 5), Contains("tier must be a whole number"),
                         BadInput);
  }
}

TEST_CASE("seconds may have a fraction, and may not be negative") {
  CHECK(Value(Json(1.5)).seconds(GameTime(2000)) == GameTime(1500));
  CHECK_THROWS_AS(Value(Json(2.001)).seconds(GameTime(2000)), BadInput);
  CHECK_THROWS_AS(Value(Json(-1)).seconds(GameTime(2000)), BadInput);
}

TEST_CASE("an unknown word is not taken for the first") {
  CHECK(Value(Json("paused")).word<Phase>() == Phase::paused);
  CHECK_THROWS_WITH_AS(Value(Json("Paused")).word<Phase>(), Contains("lobby, running, paused"), BadInput);
  CHECK_THROWS(Json("asleep").get<Phase>());
}

TEST_CASE("text is measured in characters") {
  CHECK(Value(Json("Muñoz")).text(5, 5) == "Muñoz");
  CHECK_THROWS_AS(Value(Json("Muñoz")).text(1, 4), BadInput);
}

TEST_CASE("an error gives the path to its place") {
  const Json json = parse_json(R"({"hero": {"army": [1, "two"], "amry": 0}})");
  Fields hero = Value(json).fields().required("hero").fields();
  const std::vector<Value> army = hero.required("army").list(2, 2);
  CHECK_THROWS_WITH(army[1].integer(0, 9), R"(hero.army[1] must be a whole number from 0 to 9, not "two")");
  CHECK_THROWS_WITH(hero.finish(), "unknown key hero.amry (known: army)");
  CHECK_THROWS_WITH(hero.required("level"), "hero.level is missing");
}

}  // namespace
}  // namespace heraldo
