#include "app/http/pages.hpp"

#include <zlib.h>

#include "app/http/responses.hpp"
#include "app/services/files.hpp"
#include "host/records/secrets.hpp"
#include "protocol/limits.hpp"

namespace heraldo::app {
namespace {

std::string media_type_of(const std::filesystem::path& path) {
  static const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                        {".js", "text/javascript; charset=utf-8"},
                                                        {".css", "text/css; charset=utf-8"},
                                                        {".svg", "image/svg+xml"},
                                                        {".png", "image/png"},
                                                        {".woff2", "font/woff2"},
                                                        {".json", "application/manifest+json"}};
  const auto type = types.find(path.extension().string());
  return type != types.end() ? type->second : "application/octet-stream";
}

const char* cache_control(Caching caching) {
  if (caching == Caching::for_good) return "max-age=31536000, immutable";
  return caching == Caching::two_days ? "max-age=172800" : "no-cache";
}

std::string unpacked(const EmbeddedFile& file) {
  std::string bytes(file.size, '\0');
  auto size = static_cast<uLongf>(file.size);
  const int status =
      uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                 reinterpret_cast<const Bytef*>(file.packed.data()), static_cast<uLong>(file.packed.size()));
  if (status != Z_OK) throw std::runtime_error("an embedded page cannot be unpacked");
  return bytes;
}

}  // namespace

Pages::Pages(std::filesystem::path folder) : folder_(std::move(folder)), embedded_(embedded_pages()) {}

std::string Pages::read(const std::string& path) const {
  if (folder_.empty()) {
    if (const auto found = embedded_.find(path); found != embedded_.end()) return unpacked(found->second);
  } else {
    const bool stays_inside = path.find("..") == std::string::npos && !path.starts_with('/');
    std::error_code unreadable;
    if (stays_inside && std::filesystem::is_regular_file(folder_ / path, unreadable)) {
      return read_file(folder_ / path, 16 * protocol::mebibyte);
    }
  }
  throw HttpError(404, "not_found", "There is nothing at that address.");
}

const Pages::Prepared& Pages::prepare(const std::string& path) {
  if (folder_.empty() && prepared_.contains(path)) return prepared_.at(path);
  const std::string bytes = read(path);
  std::string gzipped = gzip(bytes);
  if (gzipped.size() >= bytes.size()) gzipped = {};
  return prepared_[path] = {host::sha256_hex(bytes).substr(0, 16), std::move(gzipped)};
}

net::Response Pages::serve(const std::string& path, const net::Request& request, Caching caching) {
  const Prepared& prepared = prepare(path);
  const auto wanted = request.query.find("v");
  if (caching == Caching::for_good && wanted != request.query.end() && wanted->second != prepared.version) {
    throw HttpError(404, "not_found", "That file belongs to another version of Heraldo.");
  }
  const std::string tag = "W/\"" + prepared.version + '"';

  net::Response response{200, media_type_of(path)};
  response.headers = {{"ETag", tag}, {"Cache-Control", cache_control(caching)}, {"Vary", "Accept-Encoding"}};
  if (request.header("if-none-match") == tag) {
    response.status = 304;
  } else if (accepts_gzip(request) && !prepared.gzipped.empty()) {
    set_gzipped_body(response, prepared.gzipped);
  } else {
    response.body = read(path);
  }
  return response;
}

}  // namespace heraldo::app
