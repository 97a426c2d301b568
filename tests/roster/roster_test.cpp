#include "roster/roster.hpp"

#include <fstream>
#include <sstream>

#include <doctest/doctest.h>

#include "core/json.hpp"
#include "core/messages.hpp"
#include "core/text.hpp"

namespace heraldo::roster {
namespace {

std::string file_named(const std::string& name) {
  std::ostringstream bytes;
  bytes << std::ifstream(HERALDO_TESTS_DIR "/roster/files/" + name, std::ios::binary).rdbuf();
  return bytes.str();
}

// The roster on one line: "Ana good luck (Pérez) / Bea / 3 unknown_side".
std::string reading_of(std::string_view bytes, const std::vector<Meaning>& meanings = {}) {
  const Roster roster = read_roster(bytes, skills_by_the_book, meanings);
  std::vector<std::string> parts;
  for (const Player& player : roster.players) {
    std::string& part = parts.emplace_back(player.name);
    if (player.side) part += " " + name_of(*player.side);
    for (const heroes::SkillKey& skill : player.skills) part += " " + skill;
    for (const heroes::Side side : every<heroes::Side>()) {
      for (const heroes::SkillKey& skill : player.skills_by_side[side])
        part += " " + name_of(side) + ":" + skill;
    }
    if (player.group) part += " (" + *player.group + ")";
  }
  for (const Problem& problem : roster.problems) {
    parts.push_back(std::to_string(problem.row) + " " + name_of(problem.kind));
  }
  return join(parts, " / ");
}

std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto low = static_cast<char>(unit & 0xFFU);
    const auto high = static_cast<char>(unit >> 8U);
    bytes += big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

const std::string two_players = "Íñigo good luck first_aid / Zoë, la Roja evil";

TEST_CASE("the sample files read as expected.json") {
  for (const std::string name : {"clean.csv", "excel-spanish.csv", "title-and-gaps.csv"}) {
    CAPTURE(name);
    const Roster roster = read_roster(file_named(name));
    Json players = Json::array();
    for (const Player& player : roster.players) {
      players.push_back({{"name", player.name}, {"side", player.side}, {"skills", player.skills}});
    }
    CHECK(players == Json::parse(file_named("expected.json")));
    CHECK(roster.problems.empty());
  }
}

TEST_CASE("separators, quotes and line ends make no difference") {
  for (const std::string text : {
           "name\tside\tskills\nÍñigo\tgood\tluck, first aid\nZoë, la Roja\tevil",
           "name;side;skills\rÍñigo;good;luck, first aid\rZoë, la Roja;evil;\r\x1A",
           "sep=;\r\nname;side;skills\r\nÍñigo;good;\"luck; first aid\"\r\nZoë, la Roja;evil",
           "sep=:\nname:side:skills\nÍñigo:good:luck+first_aid\nZoë, la Roja:evil",
           "\"name\", \"side\" ,\"skills\"\n\"Íñigo\", good,\"luck\nfirst aid\"\n \"Zoë, la Roja\" ,evil",
           "'name','side','skills'\n'Íñigo','good','luck/first aid'\n'Zoë, la Roja','evil',''",
           "name,side,skills\nÍñigo,good,luck,first aid\n\"Zoë, la Roja\",evil",
           "\"name,side,skills\"\n\"Íñigo,good,luck y first aid\"\n\"\"\"Zoë, la Roja\"\",evil,\"",
           "|name|side|skills|\n|---|:--|---|\n| Íñigo | good | luck & first aid |\n|Zoë, la Roja|evil| |",
           "name           side   skills\nÍñigo          good   luck first aid\nZoë, la Roja   evil",
           ("name;side;skills\n\u00A0I\u0301n\u0303igo\u200B ;good;luck and first aid\n"
            "Zoë,  la\u00A0Roja;evil;-"),
       }) {
    CAPTURE(text);
    CHECK(reading_of(text) == two_players);
  }
}

TEST_CASE("UTF-16 reads in either order, marked or not") {
  const std::u16string text =
      u"Nombre\tBando\tHabilidades\r\nÍñigo\tBien\tSuerte y primeros auxilios\r\nZoë, la Roja\tMal";
  for (const bool big_endian : {false, true}) {
    CHECK(reading_of(as_utf16(text, big_endian)) == two_players);
    CHECK(reading_of(as_utf16(u"\uFEFF" + text, big_endian)) == two_players);
  }
}

TEST_CASE("headers come in any words and order, or not at all") {
  for (const std::string text : {
           "HABILIDAD_1;Jugador/a;2ª habilidad;Facción\nSUERTE;Íñigo;Primeros Auxilios;el Bien\n;Zoë, la "
           "Roja;;malos",
           "Marca temporal;¿Cómo te llamas?;¿En qué bando quieres jugar?;Elige dos habilidades para empezar\n"
           "1/2/2026;Íñigo;Bien;Suerte, Primeros auxilios\n1/2/2026;Zoë, la Roja;Mal;",
           "Contact name;Player name;Team;Skill #1;Skill #2;Skill level\nEva;Íñigo;Good;Luck;First aid;high\n"
           "Luz;Zoë, la Roja;Evil;n/a;;low",
           "Jugadores\nSábado, 3 de mayo\n\n;Alias;Nombre *;;Bando (Bien/Mal);Hab. 1;Hab. 2\n"
           ";Nick;Íñigo;;Bien;Suerte;Primeros auxilios\n\n\n;Z;Zoë, la Roja;;Mal\n;;;;",
           "Nombre;Bien;Mal;Suerte;Robo;Primeros auxilios\nÍñigo;x;;sí;no;1\nZoë, la Roja;;X;;FALSE",
           "```csv\nskill2;skill1;side;name\nfirst_aid;luck;good;Íñigo\n;;evil;Zoë, la Roja\n```",
           "1;Íñigo;Bien;Suerte;Primeros auxilios\n2;Zoë, la Roja;Mal",
           "1. Íñigo - Bien - Suerte y primeros auxilios\n2. Zoë, la Roja - Mal",
           "name;side;skills\nÍñigo;good;luck,first aid\n\nName;Side;Skills\nZoë, la Roja;evil",
       }) {
    CAPTURE(text);
    CHECK(reading_of(text) == two_players);
  }
  CHECK(reading_of("Apellidos,Nombre\nMuñoz,Íñigo\n,Bea") == "Íñigo Muñoz / Bea");
}

TEST_CASE("a school's list has pupils for players") {
  CHECK(reading_of("Alumno/a;Curso;Tutor\nLuz;5A;Eva\nAna;5B;Eva") == "Luz / Ana");
  CHECK(reading_of("Parent name,Child's name\nEva,Luz\nPau,Ana") == "Luz / Ana");
}

TEST_CASE("the player's name is preferred to that of whoever filled in the form") {
  for (const std::string text : {
           "Attendee First Name,Attendee Last Name\nTim,Poe",
           "Timestamp,Your name,Child's name,Emergency contact name\n1/2/26,Mary Poe,Tim Poe,Gran Poe",
           "First name,Last name,Child's full name\nMary,Lee,Tim Poe",
           "First name,Last name,Child's first name,Child's last name\nMary,Lee,Tim,Poe",
           "Child's first name,Last name\nTim,Poe",
           "Name,Child's name\nTim Poe,",
           "Tu nombre,Nombre del niño/a,Apellidos del niño/a\nMary,Tim,Poe",
       }) {
    CAPTURE(text);
    CHECK(reading_of(text) == "Tim Poe");
  }
  CHECK(reading_of("Child's name,Student name\nTim,Sue") == "Tim / 1 two_columns");
}

TEST_CASE("a ticket's type is not taken for a header") {
  const std::string orders =
      "Order #,Buyer First Name,Buyer Last Name,Attendee First Name,Attendee Last Name,Ticket Type\n"
      "1,Mary,Poe,Tim,Poe,Child\n";
  CHECK(reading_of(orders + "2,Jo,Lee,Sue,Lee,Adult") == "Tim Poe / Sue Lee");
  CHECK(reading_of(orders + "2,Jo,Lee,Nick,Lee,Child") == "Tim Poe / Nick Lee");
  for (const std::string text : {
           "No,Kid First,Kid Last,Type\n1,Tim,Poe,Child\n2,Sue,Lee,Adult",
           "No,Kid First,Kid Last,Type\n1,Tim,Poe,Child\n2,Sue,Lee,Child",
           "No,Kid First,Kid Last,Type\n1,Tim,Poe,Adult\n2,Nick,Lee,Family",
           "Town,Kid First,Kid Last,Type\nSoria,Tim,Poe,Student\nLugo,Sue,Lee,VIP",
           "1,Tim,Poe,Child\n2,Sue,Lee,Adult",
           "1,Tim,Poe,Child",
       }) {
    CAPTURE(text);
    CHECK(reading_of(text) == "1 no_name_column");
    CHECK(read_roster(text).columns.size() == 4);
    CHECK(reading_of(text, {Meaning::ignored, Meaning::name, Meaning::name}).find("Tim Poe") !=
          std::string::npos);
  }
  CHECK(reading_of("Child,Type\nTim,Child\nSue,Adult") == "Tim / Sue");
  CHECK(reading_of("Player,1/2,8/2\nTim,x,\nSue,,x") == "Tim / Sue");
  CHECK(reading_of("Pack 9,Friday\nChild,Age\nTim,9") == "Tim / 1 left_out");
}

TEST_CASE("the empty slots of a list from a chat are nobody") {
  CHECK(reading_of("1. Olga\n2.\n3- Inés\n4.\n5)\n6. ___\n7 -") == "Olga / Inés");
}

TEST_CASE("every skill is known by its key, and by its name in each language") {
  for (const heroes::Skill skill : every<heroes::Skill>()) {
    std::vector names{name_of(skill)};
    for (const Language& language : languages())
      names.push_back(language.say("skills." + names[0] + ".name"));
    for (const std::string& name : names) {
      CAPTURE(name);
      CHECK(read_roster("name,skill\nAna," + name).players.at(0).skills ==
            std::vector<heroes::SkillKey>{skill});
    }
  }
}

TEST_CASE("the rulebook's skills are known by its Spanish names") {
  const auto spanish = word_list(
      "Nigromancia", "Emboscar", "Aterrar", "Robo", "Manto de sombras", "Ofensiva", "Armero", "Táctica",
      "Logística", "Artillería", "Balística", "Resistencia de sitio", "Espías", "Hechicería", "Entrenamiento",
      "Armamento", "Liderazgo", "Suerte", "Primeros auxilios", "Diplomacia", "Luz", "Resistencia");
  for (std::size_t row = 0; row < spanish.size(); ++row) {
    const std::string name(spanish.at(row));
    CAPTURE(name);
    CHECK(read_roster("name,skill\nAna," + name).players.at(0).skills ==
          std::vector<heroes::SkillKey>{every<heroes::Skill>().at(row)});
  }
}

TEST_CASE("a name that a theme gives to both sides tells neither") {
  const Json theme = parse_json(R"({"theme": {"sides": {
    "good": {"name": {"en": "Sailors", "es": "Piratas"}},
    "evil": {"name": {"en": "Pirates", "es": "Pirata"}, "plural": {"es": "Piratas"}}}}})");
  const OwnWords own(heroes::read_house_rules(Value(theme)));
  const Roster roster =
      read_roster("name,side\nAna,Sailors\nBea,Pirates\nCai,Piratas", skills_by_the_book, {}, own);
  CHECK(roster.players.at(0).side == heroes::Side::good);
  CHECK(roster.players.at(1).side == heroes::Side::evil);
  CHECK_FALSE(roster.players.at(2).side);
  CHECK(roster.problems.at(0).kind == ProblemKind::unknown_side);
}

TEST_CASE("a bare list is a list of names") {
  CHECK(reading_of("Ana\nNick\nZoë, la Roja\nLuz\nMal") == "Ana / Nick / Zoë, la Roja / Luz / Mal");
  CHECK(reading_of("Nombre\nZoë, la Roja\n\"Muñoz, Íñigo\"") == "Zoë, la Roja / Muñoz, Íñigo");
  CHECK(reading_of("Muñoz, Íñigo\nPérez, Ana") == "Muñoz, Íñigo / Pérez, Ana");
  CHECK(reading_of("1. Ana\n2) Bea\n- Carlos\n• Dani") == "Ana / Bea / Carlos / Dani");
  CHECK(reading_of("Héroe\nAna,\nCount Dracula;\nFuente, Eva") == "Ana / Count Dracula / Fuente, Eva");
  CHECK(reading_of("Ana,600111222,\nBea,600333444,") == "Ana / Bea");
  CHECK(reading_of("Bien:\nAna\nBea\n\nMal:\nCarlos") == "Ana good / Bea good / Carlos evil");
  CHECK(reading_of("Good\tEvil\nAna\tCarlos\nBea\t") == "Ana good / Bea good / Carlos evil");
}

TEST_CASE("names stay as typed") {
  CHECK(reading_of("name,side\n=1+1,\n<b>,\n🐉,\n\"Pepe\" Gil,\n\"Eva \"\"Rayo\"\"\",\nSuerte,\nJugador 1,") ==
        "=1+1 / <b> / 🐉 / \"Pepe\" Gil / Eva \"Rayo\" / Suerte / Jugador 1");
}

TEST_CASE("a camp's columns become a note and a patrol, and change nothing else") {
  const Roster camp = read_roster(file_named("camp.csv"));
  REQUIRE(camp.players.size() == 6);
  CHECK(camp.problems.empty());
  CHECK(camp.players[0].note == "Alergias: Frutos secos · ¿Quién recoge? Su abuela");
  CHECK(camp.players[0].patrol == "Lobos");
  CHECK_FALSE(camp.players[0].group);
  CHECK(camp.players[1].note == "Lleva inhalador");
  CHECK(camp.players[4].note.empty());
  CHECK_FALSE(camp.players[5].patrol);

  const auto first = [](const std::string& text) { return read_roster(text).players.at(0); };
  CHECK(first("Name,Medical,May go home alone\nAna,none,No").note == "May go home alone: No");
  CHECK(first("Name,Notes\nAna,Inhaler, in her bag\nBo,x").note == "Inhaler, in her bag");
  const Player wordy = first("Name,Notes\nAna," + std::string(900, 'x'));
  CHECK(wordy.note_is_cut);
  CHECK(count_characters(wordy.note) == 500);
}

TEST_CASE("totals and notes are left out, with a word") {
  const std::string list = "name,side\nAna,good\nBea,\n";
  CHECK(reading_of(list + "* Los menores vienen con un adulto") == "Ana good / Bea / 4 left_out");
  CHECK(reading_of(list + "Total,2") == "Ana good / Bea / 4 left_out");
  CHECK(reading_of(list + "\nBien,1\nTraed agua y gorra\n2 jugadores") ==
        "Ana good / Bea / 5 left_out / 6 left_out / 7 left_out");
  CHECK(reading_of(list + "\nMaría de los Ángeles") ==
        "Ana good / Bea / María de los Ángeles / 5 maybe_a_note");
  CHECK(reading_of("n,name\n1,Ana\n2,\n3,\nPagad antes,") == "Ana / 5 left_out");
  CHECK(reading_of("Partida del sábado\n\nAna\nBea") == "Ana / Bea / 1 left_out");
}

TEST_CASE("groups stay together under one spelling") {
  CHECK(reading_of("name,group\nAna,Los Pérez\nBea,los perez\nCarlos,-") ==
        "Ana (Los Pérez) / Bea (Los Pérez) / Carlos");
  CHECK(reading_of("name,side,team\nAna,good,A\nBea,evil,A") ==
        "Ana good (A) / Bea evil (A) / 3 split_group");
  CHECK(reading_of("name,equipo\nAna,Rojo") == "Ana (Rojo) / 1 team_as_group");
}

TEST_CASE("what is ambiguous is reported with its row") {
  const std::string header = "Title\n\nname,side,skill1,skill2\n";
  CHECK(reading_of(header + "Ana,blue") == "Ana / 4 unknown_side");
  CHECK(reading_of(header + "Ana,good/evil") == "Ana / 4 unknown_side");
  CHECK(reading_of(header + "Ana,good,flying,luck") == "Ana good luck / 4 unknown_skill");
  CHECK(reading_of(header + "Ana,good,luck or light") == "Ana good / 4 unknown_skill");
  CHECK(reading_of(header + "Ana,good,terror") == "Ana good / 4 enemy_skill");
  CHECK(reading_of(header + "Ana,,luck,terror") == "Ana luck / 4 skill_without_side / 4 enemy_skill");
  CHECK(reading_of(header + "Ana,good,luck,light tactics") == "Ana good luck light / 4 too_many_skills");
  CHECK(reading_of(header + "Ana,good,luck,suerte") == "Ana good luck / 4 same_skill");
  CHECK(reading_of(header + "Ana\nANA") == "Ana / ANA / 5 same_name");
  CHECK(reading_of(header + ",good,luck") == "4 no_name");
  CHECK(reading_of(header + std::string(65, 'A')) == "4 long_name");
  CHECK(reading_of(header + "A\x1Bna") == "A\uFFFDna / 4 garbled_name");
  CHECK(reading_of(header + "MuÃ±oz") == "MuÃ±oz / 4 garbled_name");
  CHECK(reading_of(header + "\"Ana,good\n\"Bea\",evil") == "\"Ana good / Bea evil / 4 open_quote");
  CHECK(reading_of("side,name\nevil,Zoë, la Roja") == "Zoë evil / 2 split_name");
  CHECK(reading_of("name,nombre\nAna,Bea") == "Ana / 1 two_columns");
  CHECK(reading_of("Ana;Madrid\nBea;Soria") == "1 no_name_column");
  CHECK(reading_of("name,Ana,Bea\nside,x,y") == "2 sideways");
  CHECK(
      read_roster(header + "Ana,blue").problems.at(0).message().starts_with("row 4: \"blue\" is not a side"));
}

TEST_CASE("what is no roster is refused as a whole") {
  CHECK(reading_of("PK\x03\x04xl/workbook.xml") == "0 workbook");
  CHECK(reading_of("%PDF-1.7") == "0 not_text");
  CHECK(reading_of("\x89PNG\r\n\x1A\n\x01\x02\x03\x04") == "0 not_text");
  CHECK(reading_of(file_named("expected.json")) == "0 not_text");
  CHECK(reading_of("") == "0 no_players");
  CHECK(reading_of("name,side\n,\n") == "0 no_players");
  CHECK(reading_of(std::string(largest_roster + 1, 'a')) == "0 too_large");
}

TEST_CASE("two hundred players fit, and no more") {
  std::string list = "name\n";
  for (int number = 1; number <= 200; ++number) list += "Ana " + std::to_string(number) + "\n";
  CHECK(read_roster(list).players.size() == 200);
  CHECK(read_roster(list).is_clear());
  CHECK(reading_of(list + "Bea").ends_with("Ana 200 / 202 too_many_players"));
}

TEST_CASE("two lists side by side keep the skills beside their names") {
  CHECK(reading_of("Bien,,Mal,\nAna,Luck,Luis,Theft\nEva,Light,Juan,Terror") ==
        "Ana good luck / Eva good light / Luis evil theft / Juan evil terror");
}

TEST_CASE("a long note in a line that was saved as one cell costs nobody their choices") {
  const std::string note(400, 'x');
  CHECK(reading_of("\"Name;Notes;Side;Skill\"\n\"Ana;" + note + ";Evil;Theft\"\n\"Luis;x;Good;Luck\"") ==
        "Ana evil theft / Luis good luck");
}

TEST_CASE("each section has its own header, and its title is no player") {
  CHECK(reading_of(file_named("two-sections.csv")) == "Olga Brandt / Pau Ferrer / Ines Moya / 6 left_out");
  CHECK(reading_of("Name,Phone\nOlga,600\n\nPack 9\nSecond year\nAge,Side,Name\n11,Evil,Pau") ==
        "Olga / Pau evil / 4 left_out / 5 left_out");
  CHECK(reading_of("Nombre\nOlga\nEva\n\nLobatos\nNombre\nPau") == "Olga / Eva / Pau / 5 left_out");
  CHECK(reading_of("Name,Side\nOlga,good\nEva,\nName,Side\nPau,") == "Olga good / Eva / Pau");
  CHECK(reading_of("Name,Age\nLeaders\nOlga,40\nNiños\nPau,11") == "Olga / Pau / 2 left_out / 4 left_out");
  CHECK(reading_of("Name,Age\nOlga,40\n\nPATRULLA LOBOS\nPau,11") == "Olga / Pau / 4 left_out");
  CHECK(reading_of("Leader,Town\nOlga,Soria\n\nName,Age\nPau,11") == "Pau / 1 left_out / 2 left_out");
  CHECK(reading_of("Den 1\nName,Age\nOlga,9\nDen 2\nName,Age\nPau,11") == "Olga / Pau / 4 left_out");
  CHECK(reading_of("Name,Age\nOlga,9\n\nWolves\n\nPau,11\nEva,10") == "Olga / Pau / Eva / 4 left_out");
  CHECK(reading_of("Name,Side\nJJ,\nAna,good\nBea,evil") == "JJ / Ana good / Bea evil");
  CHECK(reading_of("Name:,Pack 9\nDate:,Friday\n\nName,Side\nPau,") == "Pau");
}

TEST_CASE("a row with more cells than the header gets a warning") {
  CHECK(reading_of(file_named("unquoted-comma.csv")) == "Brandt / Pau Ferrer / 2 extra_cells");
  CHECK(read_roster(file_named("unquoted-comma.csv")).is_clear());
  CHECK(reading_of("Name,Email\nBrandt, Olga,\nPau,p@example.com") == "Brandt / Pau / 2 extra_cells");
  CHECK(reading_of("Name,Email\nOlga,o@example.com,\nPau,p@example.com,") == "Olga / Pau");
}

TEST_CASE("a column that is not read is named, with what each row has in it") {
  const Roster roster = read_roster(file_named("refunded.csv"));
  CHECK(roster.columns.at(2).header == "Attendee Status");
  CHECK(roster.columns.at(2).meaning == Meaning::ignored);
  CHECK(roster.players.at(1).ignored == std::vector<std::string>{"Refunded"});
}

TEST_CASE("under titles and unknown headers, lines never become names") {
  const std::string file = file_named("titles-unknown-headers.csv");
  CHECK(reading_of(file) == "5 no_name_column");
  CHECK(reading_of(file, {Meaning::ignored, Meaning::name, Meaning::name, Meaning::ignored}) ==
        "Olga Brandt / Pau Ferrer / 5 left_out");
  CHECK(reading_of("Report\nFriday\nPack 9\nGiven;Family name;Town\nOlga;Brandt;Soria") ==
        "1 no_name_column");
  CHECK(reading_of("Report\nFriday\nPack\nGiven,Kin\nOlga,Brandt\nPau,Ferrer") == "1 no_name_column");
  CHECK(reading_of("Ana,no phone\nBea,600111222\nCarl,600111333") == "Ana / Bea / Carl");
  CHECK(reading_of("Report\nKid,Age\nOlga,11\nPau,12") == "Olga / Pau / 2 left_out");
  CHECK(reading_of("Report\nFriday\n\nOlga,good\nPau,evil") ==
        "Olga good / Pau evil / 1 left_out / 2 left_out");
  CHECK(reading_of("Ana\nBrandt, Olga\nFerrer, Pau\nMoya, Ines") ==
        "Ana / Brandt, Olga / Ferrer, Pau / Moya, Ines");
}

TEST_CASE("the referee's meanings replace ours") {
  CHECK(reading_of("name,nombre,town\nAna,Bea,Soria", {Meaning::ignored, Meaning::name, Meaning::group}) ==
        "Bea (Soria)");
}

TEST_CASE("skills may be given for each side") {
  CHECK(reading_of(file_named("skills-by-side.csv")) ==
        "Olga Brandt good:light good:luck evil:theft evil:terror / "
        "Pau Ferrer good:leadership good:tactics evil:necromancy evil:tactics");
  CHECK(reading_of(
            "Name,Side,Skill 2 (Good),Skill 1 (Good),Evil skills\nAna,Good,Luck,Light,Theft\nBea,,,,Theft") ==
        "Ana good light luck / Bea evil:theft");
  CHECK(reading_of("Name,If good,If evil\nAna,Luck,Light") == "Ana good:luck / 2 enemy_skill");
}

}  // namespace
}  // namespace heraldo::roster
