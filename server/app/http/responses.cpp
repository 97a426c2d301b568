#include "app/http/responses.hpp"

#include <sstream>

#include <zlib.h>

#include "app/services/logging.hpp"
#include "app/services/spare/messages.hpp"
#include "core/misfit.hpp"
#include "core/text.hpp"
#include "host/games/loaded_games.hpp"

namespace heraldo::app {

net::Response json_text_response(std::string text, int status) {
  return {status, "application/json", std::move(text)};
}

net::Response json_response(const Json& json, int status) {
  // A message may quote bytes that are not UTF-8, such as those of a path.
  return json_text_response(json.dump(-1, ' ', false, Json::error_handler_t::replace), status);
}

net::Response error_response(int status, const Refusal& error) {
  Json body{{"code", error.code}, {"message", error.message}};
  if (!error.details.is_null()) body["details"] = error.details;
  net::Response response = json_response(body, status);
  if (status == 429 || status == 503) response.headers.emplace_back("Retry-After", "1");
  if (status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

net::Response refusal_response(const Refusal& refusal) {
  static const std::map<std::string, int> statuses{
      {"malformed", 400}, {"not_found", 404}, {"too_many", 429}, {"internal", 500}, {"not_saved", 503}};
  const auto status = statuses.find(refusal.code);
  return error_response(status != statuses.end() ? status->second : 409, refusal);
}

net::Response exception_response() {
  try {
    throw;
  } catch (const HttpError& error) {
    return error_response(error.status, {error.code, error.what()});
  } catch (const CannotFollow& error) {
    return error_response(409, {std::string(word_of(error.problem)), error.what()});
  } catch (const BadInput& error) {
    return error_response(400, refusal_for("malformed", error));
  } catch (const db::StorageError& error) {
    return error_response(503, {"not_saved", std::string("Storing or reading failed, and nothing changed: ") +
                                                 error.what() + "."});
  } catch (const host::DamagedGame& error) {
    log_error(error.what());
    return error_response(500, {"damaged", error.what()});
  } catch (const std::exception& error) {
    log_error(std::string("A request met a fault: ") + error.what());
    return error_response(500, {"internal", "Heraldo met a fault of its own."});
  }
}

void reply_if_it_throws(const net::Reply& reply, const std::function<void()>& step) {
  try {
    step();
  } catch (const std::exception&) {
    reply(exception_response());
  }
}

std::string gzip(std::string_view bytes) {
  constexpr int gzip_window = 15 + 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

bool accepts_gzip(const net::Request& request) {
  std::string listed = lower_case(request.header("accept-encoding"));
  std::erase_if(listed, [](char letter) { return letter == ' ' || letter == '\t'; });
  std::istringstream codings(listed);
  constexpr std::string_view weighted = "gzip;q=";
  for (std::string coding; std::getline(codings, coding, ',');) {
    if (coding == "gzip") return true;
    // A weight of zero refuses it.
    if (coding.starts_with(weighted))
      return coding.find_first_not_of("0.", weighted.size()) != std::string::npos;
  }
  return false;
}

void set_gzipped_body(net::Response& response, std::string gzipped) {
  response.body = std::move(gzipped);
  response.headers.emplace_back("Content-Encoding", "gzip");
}

}  // namespace heraldo::app
