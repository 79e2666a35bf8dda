#pragma once

#include "ghostreef/game/rules.hpp"
#include "io/toml_fields.hpp"

#include <array>
#include <optional>
#include <vector>

namespace ghostreef {

/// All that format 1 of the rules file could say about its six ghosts.
struct OldCast {
    /// For the three that queue in the house.
    using Dots = std::array<int, 3>;

    struct Stage {
        int from_level = 1;
        Dots dots{};
        Ticks patience = 0;
    };

    std::array<int, 6> from_level{};
    std::array<Tile, 4> corner_offsets{};
    int tiles_ahead = 0;
    int pincer_tiles = 0;
    int shy_tiles = 0;
    int dots_left = 0;
    Ticks rush = 0;
    int rush_percent = 0;
    Ticks anger = 0;
    Dots dots_after_death{};
    std::vector<Stage> stages{};
};

OldCast read_old_cast(Field const& file);

/// The same as rows, and the patience that format 1 kept among them.
std::vector<Character> rows_of(OldCast const& cast);
std::vector<Patience> patience_of(OldCast const& cast);

/// The way back, for rules that format 1 could have held.
std::optional<OldCast> as_old_cast(Rules const& rules);

} // namespace ghostreef
