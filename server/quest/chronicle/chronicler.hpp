#pragma once

#include "core/chronicler.hpp"

namespace heraldo::quest {

std::unique_ptr<Chronicler> make_chronicler();

}  // namespace heraldo::quest
