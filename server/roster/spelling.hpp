#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace heraldo::roster {

// With single plain spaces, none at the ends, nothing invisible, and accents joined to their letters.
std::string tidy(std::string_view text);

// Lower-case words without accents or punctuation: "¿Habilidad_1ª?" gives habilidad, 1, a.
using Words = std::vector<std::string>;
Words words_in(std::string_view text);

// Whether `phrase` is one of the `|`-separated choices.
bool is_one_of(std::string_view phrase, std::string_view choices);

bool is_number(std::string_view word);

// Whether the text bears the marks of having been read in the wrong encoding.
bool is_garbled(std::string_view text);

}  // namespace heraldo::roster
