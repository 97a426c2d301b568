#pragma once

#include "core/game.hpp"
#include "core/read.hpp"
#include "protocol/limits.hpp"

// What commands say of the people who play a hero.

namespace heraldo::host {

// Is read as a T, but a refusal does not quote it: refusals are kept and shown, and this may hold a note.
template <class T>
struct Unquoted : T {
  void read(const Value& value) {
    try {
      read_into<T>(value, *this);
    } catch (const Misfit& misfit) {
      throw Misfit(misfit.unquoted, misfit.details);
    }
  }
  static Json schema(auto& schemas) { return schemas.template of<T>(); }
};

using PrivateNote = Unquoted<Text<0, protocol::longest_note>>;

struct NamedChild {
  Label<protocol::longest_name> name;
  std::optional<PrivateNote> note;
};
HERALDO_STRUCT_WITH_OPTIONAL(NamedChild, (name), (note))

// A child with no note can be just its name.
struct ListedChild {
  NamedChild child;

  void read(const Value& value) {
    value.json().is_string() ? read_into(value, child.name) : read_into(value, child);
  }
  static Json schema(auto& schemas) {
    return {{"anyOf", {schemas.template of<decltype(child.name)>(), schemas.template of<NamedChild>()}}};
  }
};

// What is left out stays as it is.
struct CareFields {
  static constexpr bool null_is_absent = true;
  std::optional<PrivateNote> note;
  std::optional<Unquoted<List<ListedChild, 0, largest_patrol>>> members;
};
HERALDO_STRUCT_WITH_OPTIONAL(CareFields, (), (note, members))

}  // namespace heraldo::host
