#pragma once

#include <string>

#include "core/bad_input.hpp"
#include "core/outcome.hpp"

namespace heraldo {

// Bad input that a page can put into its own words. The schemas describe its `details`.
struct Misfit : BadInput {
  Misfit(const std::string& cause, Json facts, const std::string& quote = "")
      : BadInput(quote.empty() ? cause : cause + ", not " + quote),
        unquoted(cause),
        details(std::move(facts)) {}

  std::string unquoted;  // the message without what was sent
  Json details;
};

inline Refusal refusal_for(std::string code, const BadInput& error) {
  const auto* misfit = dynamic_cast<const Misfit*>(&error);
  return {std::move(code), error.what(), misfit != nullptr ? misfit->details : Json()};
}

}  // namespace heraldo
