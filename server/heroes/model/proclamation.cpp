#include "heroes/model/proclamation.hpp"

namespace heraldo::heroes {
namespace {

// Keeps overlapping factors far from overflow.
constexpr double largest_product = 1000;

}  // namespace

Json Factor::schema(Schemas& /*schemas*/) {
  return {{"type", "number"}, {"minimum", least}, {"maximum", most}};
}

void to_json(Json& json, const Factor& factor) {
  const auto whole = static_cast<int>(factor.value);
  json = whole == factor.value ? Json(whole) : Json(factor.value);
}

void from_json(const Json& json, Factor& factor) {
  json.get_to(factor.value);
}

void read_into(const Value& value, Effect& effect) {
  Fields fields = value.fields();
  const Value kind = fields.required("kind");
  const auto blank = blank_with_tag<Effect>(kind.json().is_string() ? kind.json().get<std::string>() : "");
  if (!blank) {
    std::vector<std::string_view> kinds;
    each_alternative<Effect>([&]<class Kind>(const Kind& /*blank*/) { kinds.push_back(tag_of<Kind>); });
    kind.reject_word(kinds);
  }
  effect = *blank;
  read_fields(fields, effect);
  fields.finish();
}

void ProclamationFields::validate(Fields& fields) const {
  if (effect) fields.required("seconds");
  if (seconds && *seconds == 0s) fields.required("seconds").number(1, day_in_seconds);
}

Effects::Effects(const std::vector<Proclamation>& proclaimed) {
  for (const Proclamation& each : proclaimed) {
    const std::optional<Effect>& given = each.fields->effect;
    if (!each.timer || !given) continue;
    const Effect* effect = &*given;
    if (const auto* closed = std::get_if<MineEffect>(effect)) closed_mines.push_back(closed->mine);
    if (const auto* levy = std::get_if<RecruitsEffect>(effect)) recruits_factor *= levy->factor.value;
    if (const auto* work = std::get_if<WorkEffect>(effect)) work_factor *= work->factor.value;
    if (const auto* favour = std::get_if<BonusEffect>(effect)) bonus[favour->side] += favour->amount;
    truce = truce || std::holds_alternative<TruceEffect>(*effect);
  }
}

int Effects::recruits(int units) const {
  const auto rounded = static_cast<int>(std::llround(units * std::min(recruits_factor, largest_product)));
  return std::max(rounded, std::min(units, 1));
}

GameTime Effects::length_of_work(GameTime usual) const {
  return GameTime(std::llround(static_cast<double>(usual.count()) * std::min(work_factor, largest_product)));
}

}  // namespace heraldo::heroes
