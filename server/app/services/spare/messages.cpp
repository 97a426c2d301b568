#include "app/services/spare/messages.hpp"

#include <span>

#include "core/reader.hpp"

namespace heraldo::app {
namespace {

constexpr std::chrono::seconds longest_silence_of_a_laptop{2};

const char* explanation_of(SpareProblem problem) {
  switch (problem) {
    case SpareProblem::unreachable:
      return "The first server does not answer.";
    case SpareProblem::wrong_key:
      return "That is not the key of the first server's referee.";
    case SpareProblem::other_version:
      return "The two laptops have different versions of Heraldo.";
    case SpareProblem::is_self:
      return "That address is this server's own.";
    case SpareProblem::is_spare:
      return "That server is a spare itself.";
    case SpareProblem::has_spare:
      return "That server has another spare.";
    case SpareProblem::other_games:
      return "That server has none of the games in this copy, which is kept as it is.";
    case SpareProblem::not_saved:
      return "The copy cannot be saved: a disk may be full.";
    case SpareProblem::not_heraldo:
      break;
  }
  return "What answers at that address is not a Heraldo that can have a spare.";
}

SpareProblem problem_in(const net::Response& response) {
  try {
    const Json error = parse_json(response.body);
    const std::string code = Value(error).fields().required("code").text(1, 64);
    if (code == "unauthorized" || code == "forbidden") return SpareProblem::wrong_key;
    return from_word<SpareProblem>(code).value_or(SpareProblem::not_heraldo);
  } catch (const BadInput&) {
    return SpareProblem::not_heraldo;
  }
}

}  // namespace

CannotFollow::CannotFollow(SpareProblem why) : std::runtime_error(explanation_of(why)), problem(why) {}

std::string ask_laptop(const std::string& url, const std::string& path, const std::string& key,
                       const std::string& body) {
  try {
    net::Response response = net::Client(url, longest_silence_of_a_laptop).request(path, key, body);
    if (response.status != 200) throw CannotFollow(problem_in(response));
    return std::move(response.body);
  } catch (const net::Disconnected&) {
    throw CannotFollow(SpareProblem::unreachable);
  }
}

Json write_as_json(const db::Write& write) {
  Json list = Json::array({write.sql});
  for (const auto& value : write.values) std::visit([&](const auto& each) { list.push_back(each); }, value);
  return list;
}

std::vector<db::Write> writes_in(const Json& lists) {
  std::vector<db::Write> writes;
  for (const Value& list : Value(lists, "writes").list(0, SIZE_MAX)) {
    const std::vector<Value> parts = list.list(1, SIZE_MAX);
    db::Write& write = writes.emplace_back(db::Write{parts.front().text(1, SIZE_MAX)});
    for (const Value& value : std::span(parts).subspan(1)) {
      if (value.json().is_string()) {
        write.values.emplace_back(value.json().get<std::string>());
      } else {
        write.values.emplace_back(value.big_integer(INT64_MIN, INT64_MAX));
      }
    }
  }
  return writes;
}

}  // namespace heraldo::app
