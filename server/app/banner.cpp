#include "app/banner.hpp"

#include <sstream>

#include <qrcodegen.hpp>

namespace heraldo::app {

std::string terminal_qr(const std::string& text) {
  constexpr int margin = 2;
  constexpr std::string_view white_on_black = "\x1b[97;40m";
  constexpr std::string_view usual_colours = "\x1b[0m";
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::string picture;
  // Each letter is two modules high, and draws the light ones.
  for (int y = -margin; y < code.getSize() + margin; y += 2) {
    picture.append("  ").append(white_on_black);
    for (int x = -margin; x < code.getSize() + margin; ++x) {
      constexpr std::array blocks{"█", "▄", "▀", " "};
      picture += blocks.at((code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0));
    }
    picture.append(usual_colours) += '\n';
  }
  return picture;
}

std::string banner(const Services& services, const std::string& bound_to, int port) {
  const std::string url = services.addresses.url();
  std::ostringstream text;
  text << "Heraldo " HERALDO_VERSION "\n\n" << terminal_qr(url) << '\n';
  text << "  Phones (móviles):  " << url << '\n';
  text << "  Referee (árbitro): " << url << "/referee#key=" << services.keyring.link_key() << "\n\n";
  const auto candidates = services.addresses.candidates();
  for (const auto& [other, interface] : candidates) {
    if (other != url && !interface.empty()) text << "Also at " << other << " (" << interface << ")\n";
  }
  if (candidates.empty() && services.addresses.given_url().empty()) {
    text << "This machine is on no network, so phones cannot reach it yet. Connect it to the Wi-Fi.\n";
  }
  text << "Data in " << services.data_folder.string() << '\n';
  text << "Listening on " << bound_to << ':' << port << ". Ctrl-C saves and stops.\n";
  return text.str();
}

}  // namespace heraldo::app
