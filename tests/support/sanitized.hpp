#pragma once

namespace heraldo {

// Under the sanitizers the code runs some twenty times slower, and a seed's tenth game shows them little that
// its first did not. So the long seeded tests play a sample there, and in full in the optimised run.
#ifdef HERALDO_SANITIZED
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

}  // namespace heraldo
