#include "roster/asides.hpp"

#include "core/lists.hpp"

namespace heraldo::roster {
namespace {

// Words in lower case, other than those that names have: "María de los Ángeles", "Zoë, la Roja".
int count_common_words(std::string_view text) {
  int common = 0;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    const bool lower = !word.empty() && word.front() >= 'a' && word.front() <= 'z';
    if (lower && !is_one_of(word, "de|del|la|las|el|los|y|i|da|do|dos|di|van|von|der|the|of|bin|al")) {
      ++common;
    }
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return common;
}

}  // namespace

bool is_remark(const Cell& cell) {
  if (cell.words.empty()) return false;
  const bool opens_as_one =
      is_one_of(
          cell.words.front(),
          "total|totals|totales|subtotal|suma|count|recuento|note|notes|nota|notas|observaciones|source|"
          "fuente|updated|actualizado|actualizada|generated|generado|exported|exportado|printed|impreso|"
          "lista|list|roster|listado|partida") ||
      is_one_of(cell.phrase(), "sum|grand total|end|fin de la lista|end of list|end of report");
  const bool is_tally =
      std::ranges::any_of(cell.words, is_number) && !is_one_of(cell.words.front(), "player|jugador") &&
      std::ranges::any_of(cell.words, [](const std::string& word) {
        return is_one_of(word,
                         "players|rows|records|jugadores|participantes|personas|filas|registros|page|pagina");
      });
  const std::string& text = cell.text;
  const bool is_marked = text.starts_with("# ") || text.starts_with("//") || text.ends_with(':');
  return opens_as_one || is_tally || is_marked;
}

bool is_prose(const Cell& cell) {
  const std::string& text = cell.text;
  const bool is_marked = text.find(": ") != std::string::npos || text.find_first_of("*#(") == 0;
  const bool is_figure = !cell.words.empty() && std::ranges::all_of(cell.words, is_number);
  const bool starts_in_lower_case = !text.empty() && text.front() >= 'a' && text.front() <= 'z';
  return is_marked || is_figure || count_common_words(text) >= (starts_in_lower_case ? 4 : 2);
}

std::string without_list_mark(const std::string& text) {
  const std::size_t space = text.find(' ');
  if (space == std::string::npos) return text;
  const std::string_view mark = std::string_view(text).substr(0, space);
  const std::size_t digits = std::min(mark.find_first_not_of("0123456789"), mark.size());
  const bool is_mark = is_one_of(mark.substr(digits), digits > 0 ? ".|)|-|.-" : "-|*|•|·|–");
  return is_mark ? text.substr(space + 1) : text;
}

}  // namespace heraldo::roster
