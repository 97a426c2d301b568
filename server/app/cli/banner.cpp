#include <sstream>

#include <qrcodegen.hpp>

#include "app/cli/serve.hpp"
#include "core/messages.hpp"
#include "core/text.hpp"

namespace heraldo::app {

namespace {

// A QR code in block letters, dark on light whatever the terminal's colours.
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

// Such as "Phones (móviles):  ", padded so that the addresses line up.
std::string say_as_heading(const std::string& key) {
  constexpr std::size_t width = 18;
  std::vector<std::string> others;
  for (const Language& language : translations()) others.push_back(language.say(key));
  const std::string heading = english().say(key) + " (" + join(others, ", ") + "):";
  return heading + std::string(1 + width - std::min(width, count_characters(heading)), ' ');
}

std::string network_notes(const Addresses& addresses) {
  const bool given = !addresses.given_url().empty();
  if (is_in_container() && !given) {
    return "Inside a container Heraldo cannot know the LAN address: the referee's desk will ask for it.\n";
  }
  std::ostringstream notes;
  const auto candidates = addresses.candidates();
  for (const auto& [url, interface] : candidates) {
    if (url != addresses.url() && !interface.empty())
      notes << "Also at " << url << " (" << interface << ")\n";
  }
  if (!given && candidates.empty()) {
    notes << "This machine is on no network, so phones cannot reach it yet. Connect it to the Wi-Fi.\n";
  } else if (!given && seems_in_container()) {
    notes << "This seems to be a container, which cannot know the LAN address: check it on the desk.\n";
  }
  return notes.str();
}

}  // namespace

std::string banner(const Services& services, const ServeOptions& options, int port) {
  const Addresses& addresses = services.addresses;
  const std::string url = addresses.url();
  std::ostringstream text;
  text << "Heraldo " HERALDO_VERSION "\n\n";
  if (!addresses.given_url().empty() || !is_in_container()) {
    text << terminal_qr(url) << "\n  " << say_as_heading("address.phones") << url << '\n';
  }
  text << "  " << say_as_heading("address.referee") << url << "/referee";
  text << (options.hide_key ? " (`heraldo key` prints its key)" : "#key=" + services.access_keys.link_key());
  text << "\n\n" << network_notes(addresses);
  if (const auto first = services.spares.spare_of()) {
    text << "This is a spare of " << first->url << ". It serves no game until the referee takes over.\n";
  }
  text << "Data in " << services.data_folder.string() << '\n';
  text << "Listening on " << options.bind << ':' << port << ". Ctrl-C saves and stops.\n";
  return text.str();
}

}  // namespace heraldo::app
