#pragma once

#include "core/chronicler.hpp"

namespace heraldo::heroes {

std::unique_ptr<Chronicler> make_chronicler();

}  // namespace heraldo::heroes
