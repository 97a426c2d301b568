#pragma once

#include <string_view>
#include <variant>

#include "heroes/model/hero.hpp"

// What a hero can report. A command with a `city` acts in it, but for `Siege`.

namespace heraldo::heroes {

enum class Goods { resource, artifact, regiment };
constexpr auto words(Goods /*tag*/) {
  return word_list("resource", "artifact", "regiment");
}

// Under `loose_resources` the player says where a payment comes from.
enum class Pay { hand, store };
constexpr auto words(Pay /*tag*/) {
  return word_list("hand", "store");
}

struct TakeResource {
  static constexpr std::string_view verb = "take_resource";
  int mine = 1;
};

// `number` is known only under `presence`, from the prop's code.
struct TakeArtifact {
  static constexpr std::string_view verb = "take_artifact";
  std::optional<int> number;
};

struct TakeStar {
  static constexpr std::string_view verb = "take_star";
  std::optional<int> number;
};

struct PickSkill {
  static constexpr std::string_view verb = "pick_skill";
  Skill skill{};
};

struct Move {
  static constexpr std::string_view verb = "move";
  Tier tier = 1;
  Force to{};
};

struct Give {
  static constexpr std::string_view verb = "give";
  HeroId target;
  Goods what{};
  Tier tier = 1;
  Force from = Force::army;
};

struct Recruit {
  static constexpr std::string_view verb = "recruit";
  CityId city{};
  Tier tier = 1;
  Force to = Force::army;
  Pay pay{};
};

struct BuyMachine {
  static constexpr std::string_view verb = "buy_machine";
  CityId city{};
  Pay pay{};
};

struct Build {
  static constexpr std::string_view verb = "build";
  CityId city{};
  Building building{};
  Pay pay{};
};

struct Study {
  static constexpr std::string_view verb = "study";
  CityId city{};
  Pay pay{};
};

struct Trade {
  static constexpr std::string_view verb = "trade";
  CityId city{};
  Pay pay{};
};

struct Deposit {
  static constexpr std::string_view verb = "deposit";
  CityId city{};
  int count = 1;  // of loose balls
};

struct Withdraw {
  static constexpr std::string_view verb = "withdraw";
  CityId city{};
};

struct Entrench {
  static constexpr std::string_view verb = "entrench";
  CityId city{};
  bool relieve = false;
};

struct Return {
  static constexpr std::string_view verb = "return";
  CityId city{};
};

struct Abandon {
  static constexpr std::string_view verb = "abandon";
};

struct Leave {
  static constexpr std::string_view verb = "leave";
};

struct Attack {
  static constexpr std::string_view verb = "attack";
  HeroId target;
};

struct Siege {
  static constexpr std::string_view verb = "siege";
  CityId city{};
};

struct Use {
  static constexpr std::string_view verb = "use";
  Skill skill{};
  HeroId target;
  Goods what = Goods::artifact;
};

struct Choose {
  static constexpr std::string_view verb = "choose";
  std::optional<std::string> question;
  std::optional<bool> flee;
  std::optional<std::vector<Tier>> deploy;
  std::optional<Tier> tier;
  std::optional<int> roll;
};

using HeroCommand = std::variant<TakeResource, TakeArtifact, TakeStar, PickSkill, Move, Give, Recruit,
                                 BuyMachine, Build, Study, Trade, Deposit, Withdraw, Entrench, Return,
                                 Abandon, Leave, Attack, Siege, Use, Choose>;

template <class Command>
concept ActsInCity = !std::is_same_v<Command, Siege> && requires(Command command) {
  command.city;
};

}  // namespace heraldo::heroes
