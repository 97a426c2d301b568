// What two laptops say to each other: a spare's request, a greeting, and the reply whose commits the spare
// repeats on its copy. Those may change rows, and nothing else.

#include <tuple>

#include "app/services/spare/pairing.hpp"
#include "core/read.hpp"
#include "db/migrations.hpp"
#include "tests/fuzz/fuzzer.hpp"

namespace heraldo::fuzz {
namespace {

void repeat_commits(const Json& lists) {
  const std::vector<db::Write> writes = app::writes_in(lists);
  db::Store copy(":memory:");
  try {
    copy.commit([&] { copy.connection().repeat(writes); });
  } catch (const db::StorageError&) {
    // The spare then fetches a whole copy.
  }
  if (!db::has_own_schema(copy.connection())) throw std::logic_error("a commit changed the copy's tables");
}

void hear_laptop(std::string_view input) {
  const Json message = parse_json(input);
  Fields fields = Value(message).fields();
  if (fields.optional("proof")) {
    std::ignore = app::Pairing{.secret = "secret"}.is_genuine(read<app::Greeting>(Value(message)));
  } else if (fields.optional("laptop")) {
    std::ignore = read<app::FollowRequest>(Value(message));
  } else {
    repeat_commits(fields.required("writes").json());
  }
}

}  // namespace
}  // namespace heraldo::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  return heraldo::fuzz::feed(bytes, size, heraldo::fuzz::hear_laptop);
}
