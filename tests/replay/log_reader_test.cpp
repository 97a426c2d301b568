#include <sstream>

#include "core/text.hpp"
#include "forgery.hpp"

namespace heraldo::replay {
namespace {

// The header, and then entry N at place N.
std::vector<std::string> file_lines() {
  std::vector<std::string> lines;
  std::istringstream text(text_of(eventful_log()));
  for (std::string line; std::getline(text, line);) lines.push_back(line);
  return lines;
}

DamagedLog damage_after(const std::function<void(std::vector<std::string>&)>& edit) {
  auto lines = file_lines();
  edit(lines);
  return damage_in(join(lines, "\n"));
}

std::string as_utf16(std::string_view ascii) {
  std::string wide = "\xFF\xFE";
  for (const char letter : ascii) wide.append({letter, '\0'});
  return wide;
}

}  // namespace

TEST_CASE("a log reads the same however it was saved") {
  const auto lines = file_lines();
  for (const std::string& text :
       {join(lines, "\n"), join(lines, "\r\n") + "\r\n", join(lines, "\r"),
        "\xEF\xBB\xBF" + join(lines, "\r\n"), "\n" + join(lines, " \n\t\n") + "\n\n"}) {
    const LogFile file = read_text(text);
    CHECK(lines_in(file.log) == lines_in(eventful_log()));
    CHECK(file.log.labels == eventful_log().labels);
  }
  const Labels plain{"Saturday", {{"h1", {"Ana", 1}}, {"h2", {"Bea", 2}}}};
  CHECK(lines_in(read_text(as_utf16(text_of(relabelled(eventful_log(), plain)))).log) ==
        lines_in(eventful_log()));
}

TEST_CASE("a fault's line counts the blank lines too") {
  auto lines = file_lines();
  lines.erase(lines.begin() + 5);
  const DamagedLog damage = damage_in(join(lines, "\r\n\r\n"));
  CHECK(damage.entry == 5);
  CHECK(damage.line == 11);
}

TEST_CASE("any entry that is dropped, swapped, repeated or cut off is named") {
  for (EntryNumber number = 1; number <= eventful_log().last; ++number) {
    CAPTURE(number);
    CHECK(damage_after([&](auto& lines) { lines.erase(lines.begin() + number); }).entry == number);
    CHECK(damage_after([&](auto& lines) { lines.resize(number); }).entry == number);
    CHECK(damage_after([&](auto& lines) { std::swap(lines[number - 1], lines[number]); }).entry ==
          number - 1);
    const auto repeat = [&](auto& lines) {
      lines.insert(lines.begin() + number, std::string(lines[number]));
    };
    CHECK(damage_after(repeat).line == number + 2);
  }
}

TEST_CASE("an altered entry is named, and not the one after it") {
  for (EntryNumber number = 1; number <= eventful_log().last; ++number) {
    for (const std::string key : {R"("time_ms":)", R"("entry":)", R"("prev":")"}) {
      CAPTURE(number);
      CAPTURE(key);
      const auto alter = [&](auto& lines) {
        lines[number].insert(lines[number].rfind(key) + key.size(), "1");
      };
      CHECK(damage_after(alter).entry == number);
    }
  }
}

TEST_CASE("a byte that is not UTF-8 spoils its own line only") {
  CHECK(damage_after([](auto& lines) { lines[7][10] = '\xF1'; }).entry == 7);
}

TEST_CASE("a file cut within a line is cut short") {
  const std::string text = text_of(eventful_log());
  CHECK(says(damage_in(text.substr(0, text.size() - 20)).what(), "cut short"));
  CHECK(damage_in(text.substr(0, 40)).entry == 0);
}

TEST_CASE("every field of the header is checked") {
  const auto edit = [](const std::string& pointer, const Json& value) {
    return damage_after([&](auto& lines) {
      Json header = Json::parse(lines[0]);
      header[Json::json_pointer(pointer)] = value;
      lines[0] = header.dump();
    });
  };
  const Json changes{{"/name", "Domingo"},      {"/players/h1/name", "Ana"},
                     {"/players/h2/number", 7}, {"/ruleset", "quest"},
                     {"/entries", 3},           {"/format", "other"},
                     {"/attachments/x", "y"},   {"/checksum", "0"},
                     {"/winner", "evil"},       {"/version", "1"}};
  for (const auto& change : changes.items()) {
    CAPTURE(change.key());
    CHECK(edit(change.key(), change.value()).line == 1);
  }
  CHECK(says(edit("/last_link", host::chain_start).what(), "`last_link` of the header on line 1"));
  CHECK(says(damage_after([](auto& lines) { lines.erase(lines.begin()); }).what(),
             "the header: it is missing"));
}

TEST_CASE("what is no log is not called a damaged one") {
  for (const std::string& text :
       {std::string(), std::string("\n\n"), std::string("name,side\nAna,good\n"),
        std::string("{\"a\":1}\n{\"a\":2}"), std::string("\x89PNG\0\0", 6), std::string(5000, '['),
        std::string(R"({"format":"heraldo-log","version":2})")}) {
    CAPTURE(text.substr(0, 40));
    CHECK_THROWS_AS(read_text(text), BadInput);
    CHECK_THROWS_WITH(read_text(text),
                      doctest::Contains(says(text, "version") ? "newer Heraldo" : "not a Heraldo log"));
  }
}

}  // namespace heraldo::replay
