#pragma once

#include <string>

#include "core/json_writer.hpp"

namespace heraldo::protocol {

// Writes compact JSON. Like the library, it throws on text that is not UTF-8.
class JsonText final : public JsonWriter {
 public:
  JsonText();

  JsonWriter& key(std::string_view name) override;
  // A value that is JSON already.
  void verbatim(std::string_view json);
  std::string finish() { return std::move(text_); }

 private:
  void open(Nest nest) override;
  void close(Nest nest) override;
  void reopen() override;
  void put_null() override { verbatim("null"); }
  void put_boolean(bool truth) override { verbatim(truth ? "true" : "false"); }
  void put_number(std::int64_t number) override;
  void put_text(std::string_view text) override;
  void put_tree(const Json& tree) override;
  void begin_item();

  std::string text_;
  bool after_item_ = false;
};

// The same bytes as `dump`, sooner.
std::string json_text(const Json& json);

}  // namespace heraldo::protocol
