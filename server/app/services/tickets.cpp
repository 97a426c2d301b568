#include "app/services/tickets.hpp"

#include <fstream>

#include "host/records/secrets.hpp"

namespace heraldo::app {
namespace {

constexpr std::string_view ticket_prefix = "ticket-";
// Enough for a browser's first start on a slow laptop, or for typing it.
constexpr std::chrono::minutes ticket_life{10};

// An empty file, for which even a full disk usually has room.
std::filesystem::path ticket_file(const std::filesystem::path& data_folder, std::string_view ticket) {
  return data_folder / (std::string(ticket_prefix) + host::sha256_hex(ticket));
}

void remove_expired_tickets(const std::filesystem::path& data_folder) {
  const auto oldest = std::filesystem::file_time_type::clock::now() - ticket_life;
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(data_folder, ignored)) {
    if (looks_like_ticket(file.path().filename().string()) && file.last_write_time(ignored) < oldest) {
      std::filesystem::remove(file, ignored);
    }
  }
}

}  // namespace

std::string issue_ticket(const std::filesystem::path& data_folder) {
  remove_expired_tickets(data_folder);
  std::string ticket = std::string(ticket_prefix) + host::new_id(16);
  const std::ofstream file(ticket_file(data_folder, ticket));
  return ticket;
}

bool looks_like_ticket(std::string_view text) {
  return text.starts_with(ticket_prefix);
}

bool redeem_ticket(const std::filesystem::path& data_folder, std::string_view ticket) {
  if (!looks_like_ticket(ticket)) return false;
  const std::filesystem::path file = ticket_file(data_folder, ticket);
  std::error_code absent;
  const auto issued = std::filesystem::last_write_time(file, absent);
  if (!std::filesystem::remove(file, absent)) return false;
  return issued >= std::filesystem::file_time_type::clock::now() - ticket_life;
}

}  // namespace heraldo::app
