#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

/// What release 1 called things. Players' files from then still say so.
namespace ghostreef::old {

inline constexpr std::string_view program = "pacman6";
inline constexpr std::string_view replay_kind = "pacman6 replay";

// Keys of rules files.
inline constexpr std::string_view player = "pacman";
inline constexpr std::string_view bonus = "fruit";
inline constexpr std::string_view homing_speed = "eyes_speed";

inline constexpr std::array<std::string_view, 8> bonus_names{
    "cherries", "strawberry", "peach", "apple", "grapes", "star", "bell", "key"};

/// It had six ghosts, always in this order.
enum Role : std::uint8_t { shark, eel, crab, shrimp, squid, puffer };
inline constexpr std::array<std::string_view, 6> ghost_ids{"shark",  "eel",   "crab",
                                                           "shrimp", "squid", "puffer"};
inline constexpr std::array<std::string_view, 6> ghost_names{"blinky", "pinky",   "inky",
                                                             "clyde",  "greendy", "friendy"};

/// Any other word stays as it is.
constexpr std::string_view ghost_id_for(std::string_view name) {
    auto const index = std::ranges::find(ghost_names, name) - ghost_names.begin();
    return index < std::ssize(ghost_ids) ? ghost_ids[index] : name;
}

/// Any other word stays as it is.
constexpr std::string_view ghost_name_for(std::string_view id) {
    auto const index = std::ranges::find(ghost_ids, id) - ghost_ids.begin();
    return index < std::ssize(ghost_names) ? ghost_names[index] : id;
}

} // namespace ghostreef::old
