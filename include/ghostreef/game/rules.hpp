#pragma once

#include "ghostreef/game/cast.hpp"
#include "ghostreef/game/descent_rules.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

namespace ghostreef {

inline constexpr int last_level = std::numeric_limits<int>::max();

// The most that a rules file may ask for.
inline constexpr Units max_speed = 150;
inline constexpr Units max_homing_speed = 400;
inline constexpr int max_rush_percent = 200;
inline constexpr Units max_late_turn = tile_units / 4;
inline constexpr Units max_gain_per_tick = 100;

constexpr Units on_current(Units speed) {
    return speed * 3 / 2;
}

// Contact is tested once a tick, and two actors are in contact over one tile of their approach.
// So that none pass through each other, no tick may close more than that. A current therefore
// carries nobody in the tick of a late turn, and a ghost that can be touched only up to a limit.
inline constexpr Units max_player_move =
    std::max(max_speed + max_late_turn, on_current(max_speed) + max_gain_per_tick);
inline constexpr Units max_ghost_move = tile_units - 2 - max_player_move;
static_assert(max_speed * max_rush_percent / 100 < max_ghost_move);

inline constexpr Ticks sonar_length = 3 * ticks_per_second;

// Where the goal is ghosts: how long a flare lasts at least, and how long after that all come back.
inline constexpr Ticks shortest_goal_fright = 3 * ticks_per_second;
inline constexpr Ticks wait_after_fright = 5 * ticks_per_second;

enum class Bonus : std::uint8_t { bottle, coin, compass, spyglass, goblet, wheel, idol, crown };
inline constexpr std::array<std::string_view, 8> bonus_names{
    "bottle", "coin", "compass", "spyglass", "goblet", "wheel", "idol", "crown"};

enum class Steering : std::uint8_t { table, straight_line };
inline constexpr std::array<std::string_view, 2> steering_names{"table", "straight-line"};

/// The speed of a ghost in a frenzy, once this many dots or fewer are left.
struct Frenzy {
    int dots = 0;
    Units speed = 0;
};

/// One row of the level table.
struct Difficulty {
    Bonus bonus = Bonus::bottle;
    int bonus_points = 0;
    Units player_speed = 0;
    Units ghost_speed = 0;
    Units tunnel_speed = 0;
    std::array<Frenzy, 2> frenzy{};
    Units fright_player_speed = 0;
    Units fright_ghost_speed = 0;
    Ticks fright = 0; ///< With none, a power dot only reverses the ghosts.
    int flashes = 0;
};

/// The ghosts' clock: scatter and chase by turns, and after the last wave for good.
struct Waves {
    int from_level = 1;
    std::vector<Ticks> lengths;
};

/// The next ghost in the queue leaves the house when no dot is eaten for this long.
struct Patience {
    int from_level = 1;
    Ticks length = 0;
};

/// A rule set. `assets/rules/six.toml` explains each value under the same name.
struct Rules {
    int lives = 0;
    int reference_dots = 0;

    struct Player {
        Units turn_reach = 0;
        Units second_turn_reach = 0;
        Units late_turn = 0;
        Units turn_gain = 0;
        Units gain_per_tick = 0;
        Ticks dot_stall = 0;
        Ticks power_dot_stall = 0;
    } player;

    struct Ghosts {
        Steering steering = Steering::table;
        bool walkable_corners = false;
        bool up_is_also_left = false;
        Ticks flash = 0;
        Units homing_speed = 0;
        Ticks revive_wait = 0;
        Units revive_distance = 0;
        int bold_percent = 0; ///< Their speed once pearls have opened the shafts; 0 for no change.
    } ghosts;

    struct HouseRules {
        Units speed = 0;
        std::vector<Patience> patience;
    } house;

    struct Points {
        int dot = 0;
        int power_dot = 0;
        std::vector<int> ghosts;
        int extra_life = 0; ///< 0 for none.
        int last_dot = 0;   ///< Where the goal is an exit.
    } points;

    struct BonusRules {
        std::vector<int> after_dots;
        Ticks stay = 0;
    } bonus;

    struct Pauses {
        Ticks ready = 0;
        Ticks ghost_eaten = 0;
        Ticks dying = 0;
        Ticks cleared = 0;
    } pauses;

    std::vector<Character> cast;
    std::vector<Waves> waves;
    std::vector<Difficulty> levels;
    std::vector<Fitting> fittings{};
    std::optional<DescentRules> descent{};

    /// The last row holds for all later levels.
    [[nodiscard]] Difficulty const& difficulty(int level) const {
        return levels[std::min<std::size_t>(level, levels.size()) - 1];
    }

    /// Null if there is none with that id.
    [[nodiscard]] Fitting const* fitting(std::string_view id) const {
        auto const row = std::ranges::find(fittings, id, &Fitting::id);
        return row == fittings.end() ? nullptr : &*row;
    }

    /// What the checker of maps needs to know of them.
    [[nodiscard]] CastIds ghost_ids() const;
};

} // namespace ghostreef
