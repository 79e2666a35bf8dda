#include "turn_buffer.hpp"

#include <algorithm>
#include <utility>

namespace pacman {
namespace {

void clear_buffer(Pacman& pacman) {
    pacman.turn.reset();
    pacman.second_turn.reset();
}

/// The first opening to `side` among the centres that `walker` will reach within `reach`.
std::optional<Turn> find_opening(Maze const& maze, Actor walker, Direction side, Units reach) {
    while (!walker.at_centre() || maze.exits(walker.tile()).contains(walker.heading)) {
        reach -= tile_units - walker.past_centre();
        if (reach < 0) break;
        advance(walker, tile_units, maze);
        if (maze.exits(walker.tile()).contains(side)) return Turn{walker.tile(), side};
    }
    return std::nullopt;
}

void reverse(Pacman& pacman, Maze const& maze) {
    Direction const back = opposite(pacman.heading);
    clear_buffer(pacman);
    if (pacman.at_centre() && !maze.exits(pacman.tile()).contains(back)) return;
    pacman.heading = back;
    pacman.just_turned = pacman.at_centre();
    pacman.gain = 0;
}

/// Takes the opening that he is on or has only just passed. Returns whether there was one.
bool turn_late(Pacman& pacman, Level const& level, Direction side) {
    Units const overshoot = pacman.past_centre();
    if (overshoot > level.rules().pacman.late_turn || (pacman.just_turned && overshoot > 0) ||
        !level.maze().exits(pacman.tile()).contains(side)) {
        return false;
    }
    pacman.position = centre_of(pacman.tile());
    pacman.heading = side;
    pacman.just_turned = true;
    pacman.gain = 0;
    return true;
}

bool is_close_to(Pacman const& pacman, Level const& level, Turn turn) {
    Maze const& maze = level.maze();
    Units distance = distance_to_choice(pacman);
    for (Tile tile = tile_of_choice(pacman, maze); tile != turn.tile; distance += tile_units) {
        tile = maze.neighbour(tile, pacman.heading);
    }
    return distance <= level.rules().pacman.second_turn_reach;
}

void press_ahead(Pacman& pacman, Level const& level) {
    if (!pacman.turn || !is_close_to(pacman, level, *pacman.turn)) {
        clear_buffer(pacman);
        return;
    }
    Actor const at_corner{centre_of(pacman.turn->tile), pacman.turn->direction};
    pacman.second_turn =
        find_opening(level.maze(), at_corner, pacman.heading, level.rules().pacman.turn_reach);
}

} // namespace

void press(Pacman& pacman, Level const& level, Direction direction) {
    if (direction == pacman.heading) {
        press_ahead(pacman, level);
    } else if (direction == opposite(pacman.heading)) {
        reverse(pacman, level.maze());
    } else {
        clear_buffer(pacman);
        if (turn_late(pacman, level, direction)) return;
        pacman.turn =
            find_opening(level.maze(), pacman, direction, level.rules().pacman.turn_reach);
    }
}

void choose_at_centre(Pacman& pacman, Level const& level, DirectionList const& held) {
    if (pacman.just_turned) return;
    Direction const before = pacman.heading;
    if (!pacman.turn) {
        DirectionSet const exits = level.maze().exits(pacman.tile());
        auto const* const obeyed = std::ranges::find_if(
            held, [&](Direction key) { return key != opposite(before) && exits.contains(key); });
        if (obeyed != held.end()) pacman.heading = *obeyed;
    } else if (pacman.turn->tile == pacman.tile()) {
        pacman.heading = pacman.turn->direction;
        pacman.turn = std::exchange(pacman.second_turn, std::nullopt);
        // In a tight S-bend the first turn's gain is still being given. No more than that piles up.
        Units const gain = level.rules().pacman.turn_gain;
        pacman.gain = std::min(pacman.gain, gain) + gain;
    }
    pacman.just_turned = pacman.heading != before;
}

} // namespace pacman
