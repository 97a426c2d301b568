#pragma once

#include <cstddef>

// Each is well above real use, and is stated in docs/protocol.md.

namespace heraldo::protocol {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = kibibyte * kibibyte;

inline constexpr std::size_t largest_message = 64 * kibibyte;
// What an official sends may hold house rules, with a whole design or a pack of cards.
inline constexpr std::size_t largest_with_rules = 256 * kibibyte;
inline constexpr std::size_t largest_outbox = 2 * mebibyte;
inline constexpr std::size_t most_connections = 12'000;

inline constexpr std::size_t longest_id = 64;
inline constexpr std::size_t longest_name = 64;
inline constexpr std::size_t longest_text = 300;
inline constexpr std::size_t longest_note = 500;

inline constexpr int most_open_games = 1000;
inline constexpr std::size_t most_seats = 400;  // those who were removed count too
inline constexpr std::size_t most_assistants = 100;

inline constexpr double player_messages_per_second = 50;
inline constexpr double player_burst = 200;

}  // namespace heraldo::protocol
