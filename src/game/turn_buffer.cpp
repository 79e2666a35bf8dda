#include "turn_buffer.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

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

/// Takes the opening that it is on or has only just passed. Returns whether there was one.
bool turn_late(Player& player, Maze const& maze, Rules::Player const& rules, Direction side) {
    Units const overshoot = player.past_centre();
    if (overshoot > rules.late_turn || (player.just_turned && overshoot > 0) ||
        !maze.exits(player.tile()).contains(side)) {
        return false;
    }
    player.position = centre_of(player.tile());
    player.heading = side;
    player.just_turned = true;
    player.gain = 0;
    return true;
}

void reverse(Player& player, Maze const& maze, Rules::Player const& rules) {
    Direction const back = opposite(player.heading);
    player.cancel_turns();
    // Nobody has come by the way that lies behind a whirlpool's twin, so it is an opening like
    // those to the sides.
    if (is_whirlpool(maze.map.cells[player.tile()]) && turn_late(player, maze, rules, back)) return;
    // Between two tiles, turning back is the step from the one ahead.
    if (!maze.exits(tile_ahead(player, maze)).contains(back)) return;
    player.heading = back;
    player.just_turned = player.at_centre();
    player.gain = 0;
}

bool is_close_to(Player const& player, Maze const& maze, Rules::Player const& rules, Turn turn) {
    Units distance = distance_to_choice(player);
    for (Tile tile = tile_of_choice(player, maze); tile != turn.tile; distance += tile_units) {
        tile = maze.neighbour(tile, player.heading);
    }
    return distance <= rules.second_turn_reach;
}

void press_ahead(Player& player, Maze const& maze, Rules::Player const& rules) {
    if (!player.turn || !is_close_to(player, maze, rules, *player.turn)) {
        player.cancel_turns();
        return;
    }
    Actor const at_corner{centre_of(player.turn->tile), player.turn->direction};
    player.second_turn = find_opening(maze, at_corner, player.heading, rules.turn_reach);
}

} // namespace

[[gnu::noinline]] void press(Player& player, Maze const& maze, Rules::Player const& rules,
                             Direction direction) {
    if (direction == player.heading) {
        press_ahead(player, maze, rules);
    } else if (direction == opposite(player.heading)) {
        reverse(player, maze, rules);
    } else {
        player.cancel_turns();
        if (turn_late(player, maze, rules, direction)) return;
        player.turn = find_opening(maze, player, direction, rules.turn_reach);
    }
}

[[gnu::noinline]] void choose_at_centre(Player& player, Maze const& maze,
                                        Rules::Player const& rules, DirectionList const& held) {
    if (player.just_turned) return;
    Direction const before = player.heading;
    if (!player.turn) {
        DirectionSet const exits = maze.exits(player.tile());
        auto const* const obeyed = std::ranges::find_if(
            held, [&](Direction key) { return key != opposite(before) && exits.contains(key); });
        if (obeyed != held.end()) player.heading = *obeyed;
    } else if (player.turn->tile == player.tile()) {
        player.heading = player.turn->direction;
        player.turn = std::exchange(player.second_turn, std::nullopt);
        // In a tight S-bend the first turn's gain is still being given. No more than that piles up.
        Units const gain = rules.turn_gain;
        player.gain = std::min(player.gain, gain) + gain;
    }
    player.just_turned = player.heading != before;
}

} // namespace ghostreef
