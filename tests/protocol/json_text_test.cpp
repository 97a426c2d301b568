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

TEST_CASE("json_text refuses text that is not UTF-8") {
  CHECK_THROWS_AS(json_text(Json("Mu\xC3")), Json::type_error);
}

}  // namespace heraldo::protocol
