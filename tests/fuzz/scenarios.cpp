// Scenario files, read and played as `heraldo script` does.

#include <tuple>

#include "core/reader.hpp"
#include "core/text.hpp"
#include "heroes/scenario/scenario.hpp"
#include "tests/fuzz/fuzzer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace heraldo;
  return fuzz::feed(bytes, size, [](std::string_view input) {
    const heroes::Scenario scenario = heroes::read_scenario(parse_json(decode_text(input)));
    std::ignore = heroes::run_scenario(scenario).state.dump();
  });
}
