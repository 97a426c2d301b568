#include "roster/care_columns.hpp"

#include "core/text.hpp"
#include "roster/vocabulary.hpp"

namespace heraldo::roster {
namespace {

constexpr std::string_view plain_note_words =
    "note|notes|comment|comments|remark|remarks|observations|nota|notas|comentario|comentarios|observacion|"
    "observaciones|obs|anotaciones";
constexpr std::string_view health_words =
    "allergy|allergies|allergic|allergens|medical|medication|medications|medicine|medicines|meds|health|diet|"
    "dietary|intolerances|inhaler|asthma|needs|care|alergia|alergias|alergico|alergica|alergenos|medica|"
    "medicas|medico|medicos|medicacion|medicamento|medicamentos|salud|dieta|intolerancia|intolerancias|"
    "enfermedad|enfermedades|inhalador|asma|necesidades|cuidados";
constexpr std::string_view collection_words =
    "collect|collects|collected|collecting|collection|pickup|pick|picks|picked|picking|alone|emergency|"
    "recoge|recogen|recogera|recoger|recogerlo|recogida|recogido|autorizados|autorizadas|emergencia|"
    "emergencias";

bool mentions(const Cell& header, std::string_view words) {
  return std::ranges::any_of(header.words, [&](const std::string& word) { return is_one_of(word, words); });
}

}  // namespace

Meaning care_meaning(const Cell& header) {
  // "Pick a side" and "Pick your skills" ask for something else than "Who picks up".
  const bool is_a_choice = mentions(header, "pick") && !mentions(header, "up");
  if (mentions(header, plain_note_words) || mentions(header, health_words) ||
      (mentions(header, collection_words) && !is_a_choice)) {
    return Meaning::note;
  }
  const bool names_a_role = mentions(header, "leader|second|role|guia|subguia|jefe|cargo");
  const bool is_patrol = mentions(header, "patrol|patrols|six|den|squad|patrulla|patrullas|seisena|seisenas");
  return is_patrol && !names_a_role ? Meaning::patrol : Meaning::ignored;
}

std::string note_from(const Cell& header, const Cell& cell) {
  if (cell.words.empty() && says_nothing(cell)) return "";
  const bool is_plain = header.empty() || is_one_of(header.phrase(), plain_note_words);
  // Under "May go home alone", a no matters.
  const bool says_no =
      is_one_of(cell.phrase(), "no|none|nil|n a|na|false|ninguna|ninguno|nada|no tiene|falso");
  if (says_no && (is_plain || (mentions(header, health_words) && !mentions(header, "consent|autoriza"))))
    return "";
  if (is_plain) return cell.text;
  constexpr std::size_t longest_caption = 40;
  const bool is_closed = header.text.ends_with('?') || header.text.ends_with(':');
  return shorten(header.text, longest_caption) + (is_closed ? " " : ": ") + cell.text;
}

}  // namespace heraldo::roster
