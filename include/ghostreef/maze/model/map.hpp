#pragma once

#include "ghostreef/maze/model/grid.hpp"
#include "ghostreef/maze/model/tile_traits.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

inline constexpr int max_map_side = 100;
inline constexpr int max_walkable = 4096;
inline constexpr std::size_t max_map_bytes = std::size_t{1} << 20;
inline constexpr int max_fuse = 99;
inline constexpr int max_ghosts = 8;
inline constexpr int max_seconds = 3600; ///< Of air, and to survive.
inline constexpr int max_goal_ghosts = 999;
inline constexpr int max_light = 99;
inline constexpr int max_fittings = 23; ///< Beside the tool.

/// What clears a level.
struct Goal {
    enum class Kind : std::uint8_t { dots, survive, ghosts, exit };

    Kind kind = Kind::dots;
    int count = 0; ///< Seconds to last, ghosts to eat, or the percent of dots that opens the exits.

    friend constexpr bool operator==(Goal, Goal) = default;
};

inline constexpr std::array<std::string_view, 4> goal_names{"pearls", "survive", "ghosts", "exit"};

/// As the `goal` key writes it, such as `survive 60`.
std::string goal_text(Goal goal);

/// The character of every cell that a map can have.
std::string cell_characters();

/// How many a map has of each kind that `check` counts. Kinds that it lacks are left out.
std::vector<std::pair<TileTraits::Count, int>> tile_counts(Grid<Cell> const& cells);

/// Chooses a map's water, rock and music. It changes nothing in play.
enum class Water : std::uint8_t { reef, shallows, kelp, graveyard, caves, trench };

inline constexpr std::array<std::string_view, 6> water_names{"reef",      "shallows", "kelp",
                                                             "graveyard", "caves",    "trench"};

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    friend constexpr bool operator==(Rgb, Rgb) = default;
};

/// To and from `#rrggbb`.
std::string color_code(Rgb color);
std::optional<Rgb> parse_color(std::string const& code);

/// Whether a ghost or a fitting may be called so, in a rules file and in a map.
bool is_ghost_id(std::string_view word);

using GhostIds = std::vector<std::string>;

/// The ghosts and fittings in the rules that a map is to be played under.
struct CastIds {
    GhostIds all{};
    GhostIds fearless{}; ///< Those that can never be eaten.
    std::vector<std::string> tools{};
    std::vector<std::string> passives{};
    std::vector<std::string> needing_lamp{}; ///< Fittings that spend or give its steps.
    GhostIds reserves{}; ///< Those that join a house only where a map names them.
    GhostIds patrolling{};
    GhostIds woken_by_key{};
};

/// What a map file says, before anything is worked out from it.
struct Map {
    std::string name;
    std::string author;
    Rgb color{0xe8, 0x83, 0x6b};
    /// The ids of those who play. Without it, the rules and the grid decide.
    std::optional<GhostIds> ghosts;
    std::vector<Tile> no_up;
    int fuse = 6;
    Goal goal{};
    int air = 0;        ///< Seconds for each life, or 0 for no limit.
    int light = 0;      ///< Tiles that are lit round the lamp, or 0 for clear water.
    std::string lamp{}; ///< The id of the tool that it is spent on. Without one there is no lamp.
    std::vector<std::string> fittings{};
    Water water = Water::reef;
    std::string note{}; ///< Shown before the level.
    Grid<Cell> cells;

    friend bool operator==(Map const&, Map const&) = default;
};

} // namespace ghostreef
