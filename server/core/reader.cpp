#include "core/reader.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/misfit.hpp"
#include "core/text.hpp"

namespace heraldo {
namespace {

constexpr std::size_t longest_quote = 60;

void check_depth(std::string_view text) {
  // Most texts have too few brackets to be deep, which is much quicker to find out.
  const auto opens = [](char letter) { return letter == '[' || letter == '{'; };
  if (std::ranges::count_if(text, opens) <= max_json_depth) return;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (quoted && letter == '\\') ++at;
    if (letter == '"') quoted = !quoted;
    if (quoted) continue;
    if (opens(letter)) ++depth;
    if (letter == ']' || letter == '}') --depth;
    if (depth > max_json_depth) {
      throw BadInput("the JSON is nested more than " + std::to_string(max_json_depth) + " deep");
    }
  }
}

// Drops the library's error number, and its quote of the input, which may be long or not UTF-8.
std::string parser_complaint(std::string message) {
  message.erase(0, message.find("] ") + 2);
  return shorten(message.substr(0, message.find("; last read")), 200);
}

std::string plain(double number) {
  std::ostringstream out;
  out.precision(15);
  out << number;
  return out.str();
}

[[noreturn]] void refuse(const Value& value, const std::string& expectation, Json details) {
  const std::string subject = value.path().empty() ? "the JSON" : value.path();
  const std::string quote = shorten(value.json().dump(), longest_quote);
  details["path"] = value.path();
  throw Misfit(subject + " must be " + expectation, std::move(details), quote);
}

Json within(const char* misfit, Json least, Json most) {
  return {{"misfit", misfit}, {"least", std::move(least)}, {"most", std::move(most)}};
}

}  // namespace

Json parse_json(std::string_view text) {
  // The library takes a zero byte for the end of the input, and would ignore the rest.
  if (text.find('\0') != std::string_view::npos) throw BadInput("not valid JSON: it holds a zero byte");
  check_depth(text);
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    throw BadInput("not valid JSON: " + parser_complaint(error.what()));
  }
}

void Value::reject(const std::string& expectation) const {
  refuse(*this, expectation, {{"misfit", "other"}});
}

void Value::reject_word(const std::vector<std::string_view>& choices) const {
  const std::vector<std::string> names(choices.begin(), choices.end());
  refuse(*this, "one of " + join(names, ", "), {{"misfit", "word"}, {"choices", names}});
}

bool Value::boolean() const {
  if (!json_->is_boolean()) refuse(*this, "true or false", {{"misfit", "boolean"}});
  return json_->get<bool>();
}

int Value::integer(int least, int most) const {
  return static_cast<int>(big_integer(least, most));
}

std::int64_t Value::big_integer(std::int64_t least, std::int64_t most) const {
  const bool wraps = json_->is_number_unsigned() && json_->get<std::uint64_t>() > INT64_MAX;
  if (json_->is_number_integer() && !wraps) {
    const auto value = json_->get<std::int64_t>();
    if (value >= least && value <= most) return value;
  }
  refuse(*this, "a whole number from " + std::to_string(least) + " to " + std::to_string(most),
         within("integer", least, most));
}

double Value::number(double least, double most) const {
  if (json_->is_number()) {
    const auto value = json_->get<double>();
    if (value >= least && value <= most) return value;
  }
  refuse(*this, "a number from " + plain(least) + " to " + plain(most), within("number", least, most));
}

GameTime Value::seconds(GameTime most) const {
  return GameTime(std::llround(number(0, static_cast<double>(most.count()) / 1000) * 1000));
}

std::string Value::text(std::size_t shortest, std::size_t longest) const {
  if (json_->is_string()) {
    const auto& value = json_->get_ref<const std::string&>();
    const std::size_t length = count_characters(value);
    if (length >= shortest && length <= longest) return value;
  }
  refuse(*this, "text of " + std::to_string(shortest) + " to " + std::to_string(longest) + " characters",
         within("text", shortest, longest));
}

std::string Value::label(std::size_t longest) const {
  std::string value = text(1, longest);
  if (!is_label(value)) refuse(*this, "visible text on one line", {{"misfit", "label"}});
  return value;
}

std::vector<Value> Value::list(std::size_t shortest, std::size_t longest) const {
  if (!json_->is_array() || json_->size() < shortest || json_->size() > longest) {
    const std::string from = shortest == longest ? "" : std::to_string(shortest) + " to ";
    refuse(*this, "a list of " + from + std::to_string(longest), within("list", shortest, longest));
  }
  std::vector<Value> items;
  for (const Json& item : *json_) items.emplace_back(item, path_ + "[" + std::to_string(items.size()) + "]");
  return items;
}

Fields Value::fields() const {
  return Fields(*this);
}

Fields::Fields(Value object) : object_(std::move(object)) {
  if (!object_.json().is_object()) refuse(object_, "an object", {{"misfit", "object"}});
}

std::string Fields::path_to(std::string_view key) const {
  const std::string name = shorten(key, longest_quote);
  return object_.path().empty() ? name : object_.path() + "." + name;
}

Value Fields::required(std::string_view key) {
  auto value = optional(key);
  if (!value) throw Misfit(path_to(key) + " is missing", {{"misfit", "missing"}, {"path", path_to(key)}});
  return std::move(*value);
}

std::optional<Value> Fields::optional(std::string_view key) {
  if (std::ranges::find(known_, key) == known_.end()) known_.emplace_back(key);
  const auto found = object_.json().find(key);
  if (found == object_.json().end()) return std::nullopt;
  return Value(*found, path_to(key));
}

std::vector<std::pair<std::string, Value>> Fields::all() const {
  std::vector<std::pair<std::string, Value>> pairs;
  for (const auto& [key, value] : object_.json().items()) pairs.emplace_back(key, Value(value, path_to(key)));
  return pairs;
}

void Fields::finish() const {
  for (auto item = object_.json().begin(); item != object_.json().end(); ++item) {
    if (std::find(known_.begin(), known_.end(), item.key()) != known_.end()) continue;
    const std::string choices = known_.empty() ? "" : " (known: " + join(known_, ", ") + ")";
    const std::string path = path_to(item.key());
    throw Misfit(("unknown key " + path).append(choices), {{"misfit", "unknown"}, {"path", path}});
  }
}

}  // namespace heraldo
