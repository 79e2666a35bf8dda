#pragma once

#include "ghostreef/game/state.hpp"
#include "ghostreef/nightmare/puzzle.hpp"
#include "ghostreef/view/hud/hud_details.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <optional>
#include <string>

namespace ghostreef {

/// A value after its name, in the band above the maze.
struct Gauge {
    std::string name;
    std::string value;
    Color color = ink::pearl;
};

/// A dive of a pack, and the time that it has taken.
struct DiveClock {
    std::string name;
    std::int64_t ticks = 0;
    int par_seconds = 0; ///< 0 if it has no par.
};

/// Where the room for a maze ends on the stage. The key hints lie on the maze's outer wall if that
/// is thick enough for them, and otherwise below it.
int field_bottom(Maze const& maze);

/// The dark band that gauges stand on.
void draw_hud_band(Stage const& stage);
void draw_gauge(Stage const& stage, Gauge const& gauge, Align place);

/// The band with the score, `standing` and `caption`, any fittings, keys, lamp and air, then depth,
/// hulls left and the map's goal. A dive's name and clock take the places of `standing` and the
/// depth. A Hunt has both scores, its clock, and how it stands over `standing`.
void draw_hud(Stage const& stage, State const& state, Maze const& maze, Gauge const& standing,
              std::string const& caption, std::optional<DiveClock> const& dive = {},
              HudDetails const& details = {});

/// The player is warned when no more air than this is left.
inline constexpr Ticks low_air = 10 * ticks_per_second;
bool air_is_low(State const& state, Map const& map);

/// The same for the time of a Hunt's half.
inline constexpr Ticks last_of_half = 10 * ticks_per_second;

/// The band with the steps and par, the puzzle's name and the mine's clock.
void draw_puzzle_hud(Stage const& stage, Puzzle const& puzzle);

/// For a countdown, which shows 0 only when it has run out.
constexpr int seconds_left(Ticks ticks) {
    return (ticks + ticks_per_second - 1) / ticks_per_second;
}

} // namespace ghostreef
