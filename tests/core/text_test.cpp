#include "core/text.hpp"

#include <doctest/doctest.h>

#include "core/encoding.hpp"

namespace heraldo {
namespace {

using namespace std::string_literals;

TEST_CASE("text reads the same however it was saved") {
  CHECK(decode_text("añ€") == "añ€");
  CHECK(decode_text("\xEF\xBB\xBF"
                    "añ€") == "añ€");
  CHECK(decode_text("a\xF1\x80") == "añ€");
  CHECK(decode_text("\xFF\xFE\x61\0\xF1\0\xAC\x20"s) == "añ€");
  CHECK(decode_text("\xFE\xFF\0\x61\0\xF1\x20\xAC"s) == "añ€");
  CHECK(decode_text("\x61\0\xF1\0\xAC\x20"s) == "añ€");
}

TEST_CASE("read as Unicode, a stray byte changes no other letter") {
  CHECK(Encoding::of("\xEF\xBB\xBF").to_utf8("ñ\xF1") == "ñ\xF1");
  CHECK(Encoding::of("\xFF\xFE\xF1").to_utf8("\xF1\0"s) == "ñ");
}

TEST_CASE("UTF-16 pairs are joined, and half of one is replaced") {
  CHECK(decode_text("\xFF\xFE\x3D\xD8\x09\xDC") == "🐉");
  CHECK(decode_text("\xFF\xFE\x3D\xD8") == "\uFFFD");
}

TEST_CASE("shortening never cuts a character, and mends one that was cut") {
  CHECK(shorten("Muñoz", 5) == "Muñoz");
  CHECK(shorten("Muñoz", 3) == "Muñ…");
  CHECK(shorten("Mu\xC3", 9) == "Mu\uFFFD");
}

TEST_CASE("a label shows something, on one line") {
  for (const char* label : {"Íñigo", "D'Artagnan", "<b>", "=1+1", "👩‍🚒"}) CHECK(is_label(label));
  for (const char* blank : {"", "  ", "\u00A0", "\u200B", "a\nb", "a\x1B[0m"}) CHECK_FALSE(is_label(blank));
}

}  // namespace
}  // namespace heraldo
