#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "heroes/model/house_rules.hpp"
#include "heroes/model/timer.hpp"

// What the referee proclaims. Players know it as an event, which in this code is a fact of the journal.

namespace heraldo::heroes {

inline constexpr int most_proclamations = 100;

struct Factor {
  static constexpr double least = 0.01;
  static constexpr double most = 100;
  double value = 1;

  void read(const Value& given) { value = given.number(least, most); }
  static Json schema(Schemas& schemas);
};
void to_json(Json& json, const Factor& factor);
void from_json(const Json& json, Factor& factor);

#define HEROES_EFFECT(Type, kind, ...) HERALDO_DESCRIBE(Type, (__VA_ARGS__), (), "kind", kind, false)

struct MineEffect {
  Whole<1, 1000> mine;
};
HEROES_EFFECT(MineEffect, "close_mine", mine)

struct RecruitsEffect {
  Factor factor;
};
HEROES_EFFECT(RecruitsEffect, "recruits", factor)

struct WorkEffect {
  Factor factor;
};
HEROES_EFFECT(WorkEffect, "work", factor)

struct BonusEffect {
  Side side{};
  Whole<-100, 100> amount;
};
HEROES_EFFECT(BonusEffect, "bonus", side, amount)

struct TruceEffect {};
HEROES_EFFECT(TruceEffect, "truce")

using Effect = std::variant<MineEffect, RecruitsEffect, WorkEffect, BonusEffect, TruceEffect>;
void read_into(const Value& value, Effect& effect);

// As the referee gave them.
struct ProclamationFields {
  Label<80> title;
  std::optional<Text<0, 500>> text;
  std::optional<Effect> effect;
  std::optional<Wait> seconds;
  std::optional<Wait> at_seconds;

  void validate(Fields& fields) const;
};
HERALDO_STRUCT_WITH_OPTIONAL(ProclamationFields, (title), (text, effect, seconds, at_seconds))

struct Proclamation {
  std::string id;  // only the referee sees it, since it may count those that are still secret
  std::shared_ptr<const ProclamationFields> fields;
  GameTime since{};
  std::optional<GameTime> until;
  std::optional<Timer> timer;  // to its beginning, and then to its end

  bool operator==(const Proclamation&) const = default;
};

// What the proclamations that are running add up to.
struct Effects {
  explicit Effects(const std::vector<Proclamation>& proclaimed);

  // To the nearest unit, and never down to none.
  int recruits(int units) const;
  GameTime length_of_work(GameTime usual) const;

  std::vector<int> closed_mines;
  double recruits_factor = 1;
  double work_factor = 1;
  ByWord<Side, int> bonus;
  bool truce = false;
};

}  // namespace heraldo::heroes
