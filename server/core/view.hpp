#pragma once

#include <string>

#include "core/moment.hpp"

namespace heraldo {

struct Viewer {
  enum class Kind { referee, marshal, seat, side, everyone };

  Kind kind = Kind::everyone;
  std::string id;  // the marshal, the seat or the side

  static Viewer referee() { return {Kind::referee, ""}; }
  static Viewer marshal(std::string id) { return {Kind::marshal, std::move(id)}; }
  static Viewer seat(SeatId seat) { return {Kind::seat, std::move(seat)}; }
  static Viewer side(std::string side) { return {Kind::side, std::move(side)}; }
  static Viewer everyone() { return {Kind::everyone, ""}; }
};

// A view is made of parts, each sent again whole when it changes: view[section], or view[section][key].
struct Part {
  std::string section;
  std::string key;
  SeatId owner;  // set in a part that is one seat's or one marshal's alone
};

// The owner of a part that all marshals get, and nobody else.
inline constexpr std::string_view every_marshal = "marshals";

// How much of a part a viewer gets. A part is written once for all who have the same sight of it.
enum class Sight { none, outside, inside };

// Every ruleset keeps one part for each seat in this section, where the host adds its name and number.
inline constexpr std::string_view seats_section = "heroes";

}  // namespace heraldo
