#include "field/table/checklist.hpp"

namespace heraldo::field {

Phrase wording_of(Advice advice) {
  switch (advice) {
    case Advice::apart:
      return {"Todo cabe en la mesa, con 10 cm entre piezas", "Everything is on the table, 10 cm apart"};
    case Advice::kinds:
      return {"Tres tipos de terreno o más", "Three kinds of terrain or more"};
    case Advice::crossings:
      return {"Ningún río sin paso", "A crossing on every river"};
    case Advice::count:
      return {"De 6 a 10 piezas por cada seis cuadrantes", "6 to 10 elements for every six squares"};
    case Advice::sizes:
      return {"Mezcla de piezas grandes, medianas y pequeñas", "A mix of large, medium and small"};
    case Advice::variety:
      return {"Ningún tipo acapara la mesa", "No kind takes over the table"};
    case Advice::cover:
      return {"Cada bando tiene dónde resguardarse", "Shelter for both sides"};
    case Advice::lone_hill:
      return {"Si solo un bando tiene colina, queda a un lado",
              "A hill that only one side has is off centre"};
    case Advice::flank:
      return {"Algo en lo que apoyar un flanco", "Something to rest a flank on"};
    case Advice::middle:
      return {"Algo que estorba en el tercio central", "Something in the way in the middle third"};
    case Advice::scouts:
      return {"Un escondite para exploradores entre los ejércitos",
              "A hiding place for scouts between the armies"};
    case Advice::difficult:
      return {"Varias zonas de terreno difícil", "Several pieces of difficult ground"};
    case Advice::lore:
      return {"Agua, alturas o bosque para el Saber de la Vida, sin los tres",
              "Water, heights or woods for the Lore of Life, but not all three"};
    case Advice::edges:
      return {"Bordes casi despejados", "Little at the edges"};
    case Advice::centre_weight:
      return {"Más piezas entre las zonas de despliegue que dentro",
              "More between the deployment zones than in them"};
    case Advice::deployment:
      return {"Algo comparable en cada zona de despliegue", "Something comparable in each deployment zone"};
    case Advice::halves:
      return {"Ninguna mitad mucho más llena que la otra", "Neither half much fuller than the other"};
    case Advice::asymmetry:
      return {"Un lado no es el espejo del otro", "Not a mirror image"};
    case Advice::objectives:
      return {"Objetivos fuera de lo impasable y del fondo de lo difícil",
              "Objectives off impassable ground and out of the depths of difficult"};
  }
  return {};
}

}  // namespace heraldo::field
