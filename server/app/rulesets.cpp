#include "app/rulesets.hpp"

#include "core/bad_input.hpp"
#include "core/text.hpp"
#include "heroes/ruleset.hpp"
#include "quest/ruleset.hpp"

namespace heraldo::app {

std::vector<const Ruleset*> rulesets() {
  return {&heroes::ruleset(), &quest::ruleset()};
}

const Ruleset& ruleset_named(std::string_view name) {
  std::vector<std::string> names;
  for (const Ruleset* ruleset : rulesets()) {
    if (ruleset->name == name) return *ruleset;
    names.push_back(ruleset->name);
  }
  throw BadInput("ruleset must be one of " + join(names, ", ") + ", not " + shorten(name, 40));
}

}  // namespace heraldo::app
