#pragma once

#include "app/http/router.hpp"

namespace heraldo::app {

// Answers somebody who has tried a code or a key, and slows down an address that keeps trying wrong ones.
// `if_right` may be called later, and may throw.
void answer_guess(Exchange& exchange, bool is_right, const HttpError& if_wrong,
                  std::function<void(Exchange&)> if_right);

}  // namespace heraldo::app
