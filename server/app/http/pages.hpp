#pragma once

#include <filesystem>
#include <map>

#include "app/http/embedded_pages.hpp"
#include "net/server.hpp"

namespace heraldo::app {

// How long a browser may use a file without asking again.
enum class Caching {
  none,
  two_days,  // a phone's page, which has to open out of reach
  for_good,  // a file whose address changes with its content
};

// The built pages: those inside the binary, or those in a folder while they are being worked on.
class Pages {
 public:
  explicit Pages(std::filesystem::path folder);

  // By its path in web/dist, such as "assets/phone.js". Throws 404, also if the request's `v` names another
  // version of the file.
  net::Response serve(const std::string& path, const net::Request& request, Caching caching);

 private:
  struct Prepared {
    std::string version;
    std::string gzipped;  // empty unless that is shorter
  };

  std::string read(const std::string& path) const;
  const Prepared& prepare(const std::string& path);

  std::filesystem::path folder_;
  std::map<std::string_view, EmbeddedFile> embedded_;
  std::map<std::string, Prepared> prepared_;
};

}  // namespace heraldo::app
