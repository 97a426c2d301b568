#include "field/terrain.hpp"

namespace heraldo::field {

Phrase title_of(Terrain kind) {
  switch (kind) {
    case Terrain::hill:
      return {"Colina", "Hill"};
    case Terrain::crops:
      return {"Cultivos", "Crops"};
    case Terrain::wood:
      return {"Bosque", "Wood"};
    case Terrain::marsh:
      return {"Pantano", "Marsh"};
    case Terrain::ruins:
      return {"Ruinas", "Ruins"};
    case Terrain::stream:
      return {"Arroyo", "Stream"};
    case Terrain::lake:
      return {"Lago", "Lake"};
    case Terrain::river:
      return {"Río", "River"};
    case Terrain::obstacle:
      return {"Muro o seto", "Wall or hedge"};
    case Terrain::rocks:
      return {"Rocas", "Rocks"};
    case Terrain::building:
      return {"Edificio", "Building"};
    case Terrain::off_limits:
      return {"Prohibido", "Off limits"};
    case Terrain::crossing:
      return {"Vado o puente", "Ford or bridge"};
  }
  return {};
}

Phrase rules_of(Terrain kind) {
  switch (kind) {
    case Terrain::hill:
      return {
          "Se mueve con normalidad. Tapa lo que queda detrás, salvo entre colinas. Quien está arriba ve y es "
          "visto por encima de tropas y muros, nunca de bosques o edificios, y dispara con una fila más.",
          "Normal movement. Hides what lies behind, except from hill to hill. Troops on top see and are seen "
          "over units and walls, never over woods or buildings, and shoot with one more rank."};
    case Terrain::crops:
      return {
          "Difícil. Quien está dentro ve, es visto y tiene cobertura ligera; lo que queda al otro lado no se "
          "ve.",
          "Difficult. Troops inside see, are seen and have light cover; whatever is beyond is hidden."};
    case Terrain::wood:
      return {
          "Difícil, con cobertura ligera en toda su base. La vista entra 5 cm: solo desde esa franja se ve, "
          "se "
          "es visto y hay cargas con el exterior. Nadie ve por encima. Se sobrevuela, sin despegar ni "
          "aterrizar en él.",
          "Difficult, with light cover all over its base. Sight reaches 5 cm in: only that strip sees out, "
          "is "
          "seen, charges or is charged. Nobody sees over it. Flyers pass above, but never take off or land "
          "in it."};
    case Terrain::marsh:
      return {
          "Difícil, igual que una laguna. No tapa la vista. Los anfibios lo cruzan a su paso y con cobertura "
          "ligera. Para la magia es agua.",
          "Difficult, as is a pond. Hides nothing. Amphibians cross at full pace and in light cover. Spells "
          "treat it as water."};
    case Terrain::ruins:
      return {"Difícil en toda su base. Se ve a través, pero hay cobertura ligera tanto dentro como detrás.",
              "Difficult all over its base. Hides nothing, but units in it or behind it have light cover."};
    case Terrain::stream:
      return {
          "Difícil. No tapa la vista. Los anfibios lo cruzan a su paso y con cobertura ligera. Para la magia "
          "es agua.",
          "Difficult. Hides nothing. Amphibians cross at full pace and in light cover. Spells treat it as "
          "water."};
    case Terrain::lake:
      return {"No se puede pisar. Se ve de una orilla a otra. Para la magia es agua.",
              "Nobody may enter. Sight carries from shore to shore. Spells treat it as water."};
    case Terrain::river:
      return {
          "Solo se cruza por su vado o puente. Se ve de una orilla a otra. Para la magia es agua.",
          "Crossed only at its ford or bridge. Sight carries from bank to bank. Spells treat it as water."};
    case Terrain::obstacle:
      return {
          "Saltarlo gasta medio movimiento; a medio saltar no se maniobra. Tapa la vista, salvo a objetivos "
          "grandes "
          "y a quien lo toca, que gana cobertura ligera. Al defensor se le impacta con 6 hasta ganarle una "
          "ronda "
          "(los voladores, como siempre). Los carros ni lo pasan ni cargan contra él.",
          "Climbing it takes half a move; a unit astride it cannot manoeuvre. Blocks sight, except for large "
          "targets and troops touching it, who gain light cover. Its defenders are hit on a 6 until they "
          "lose a "
          "round (flyers hit as usual). Chariots neither cross it nor charge across it."};
    case Terrain::rocks:
      return {"Peñas, monolitos o estatuas: ni se pisan ni se ve a través de ellos.",
              "Boulders, monoliths or statues: nobody moves or sees through them."};
    case Terrain::building:
      return {
          "Nadie entra, y su base cuenta como edificio. Nadie ve por encima, ni desde una colina. Se "
          "sobrevuela, "
          "y lo atraviesan las tropas con regla para ello, como las etéreas.",
          "Nobody enters, and its base counts as building. Nobody sees over it, even from a hill. Flyers "
          "pass "
          "above, and troops with a rule for it, such as ethereal ones, pass through."};
    case Terrain::off_limits:
      return {"Queda fuera del juego.", "Out of play."};
    case Terrain::crossing:
      return {"Se mueve con normalidad. Mida lo que mida la pieza, cabe un frente de 12,5 cm.",
              "Normal movement. Whatever the piece measures, a front of 12.5 cm fits across."};
  }
  return {};
}

}  // namespace heraldo::field
