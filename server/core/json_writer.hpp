#pragma once

#include <cstdint>
#include <ranges>
#include <vector>

#include "core/json.hpp"

namespace heraldo {

// Takes JSON piece by piece. What is sent with every command is described to it once, and can then become
// text without first being a tree, which costs several times as much.
class JsonWriter {
 public:
  virtual ~JsonWriter() = default;

  // Whatever converts to Json, and gives the same.
  template <class T>
  void value(const T& item) {
    if constexpr (std::is_same_v<T, Json>) {
      put_tree(item);
    } else if constexpr (std::is_null_pointer_v<T>) {
      put_null();
    } else if constexpr (std::is_same_v<T, bool>) {
      put_boolean(item);
    } else if constexpr (std::is_integral_v<T>) {
      put_number(static_cast<std::int64_t>(item));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      put_text(item);
    } else if constexpr (std::ranges::range<T>) {
      list([&] {
        for (const auto& each : item) value(each);
      });
    } else if constexpr (requires { write_fields(*this, item); }) {
      object([&] { write_fields(*this, item); });
    } else {
      write_value(*this, item);
    }
  }

  // Before each value in an object.
  virtual JsonWriter& key(std::string_view name) = 0;

  void field(std::string_view name, const auto& item) { key(name).value(item); }

  void object(const auto& write_its_fields) {
    open(Nest::object);
    write_its_fields();
    close(Nest::object);
  }

  void list(const auto& write_its_items) {
    open(Nest::list);
    write_its_items();
    close(Nest::list);
  }

  // Adds to the outermost object, once that is finished.
  void append(const auto& write_more_fields) {
    reopen();
    write_more_fields();
    close(Nest::object);
  }

  // For a tree that was built only to be written.
  virtual void take(Json&& tree) { put_tree(tree); }

 protected:
  enum class Nest { object, list };

 private:
  virtual void open(Nest nest) = 0;
  virtual void close(Nest nest) = 0;
  virtual void reopen() = 0;
  virtual void put_null() = 0;
  virtual void put_boolean(bool truth) = 0;
  virtual void put_number(std::int64_t number) = 0;
  virtual void put_text(std::string_view text) = 0;
  virtual void put_tree(const Json& tree) = 0;
};

inline void write_value(JsonWriter& out, GameTime time) {
  out.value(time.count());
}

template <Worded E>
void write_value(JsonWriter& out, E word) {
  out.value(word_of(word));
}

template <class T>
void write_value(JsonWriter& out, const std::optional<T>& item) {
  item ? out.value(*item) : out.value(nullptr);
}

template <Worded E, class T>
void write_fields(JsonWriter& out, const ByWord<E, T>& table) {
  for (const E key : every<E>()) out.field(word_of(key), table[key]);
}

// Builds a tree, for whoever is going to look into it.
class JsonTree final : public JsonWriter {
 public:
  JsonWriter& key(std::string_view name) override;
  void take(Json&& tree) override { next_place() = std::move(tree); }
  Json finish() { return std::move(root_); }

 private:
  void open(Nest nest) override;
  void close(Nest /*nest*/) override { nests_.pop_back(); }
  void reopen() override { nests_.push_back(&root_); }
  void put_null() override { take(nullptr); }
  void put_boolean(bool truth) override { take(truth); }
  void put_number(std::int64_t number) override { take(number); }
  void put_text(std::string_view text) override { take(text); }
  void put_tree(const Json& tree) override { next_place() = tree; }
  Json& next_place();

  Json root_;
  std::vector<Json*> nests_;  // those still open, outermost first
  std::string key_;
};

}  // namespace heraldo
