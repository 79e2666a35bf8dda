#include "two_player/other_seat.hpp"

#include "ghostreef/game/steering.hpp"

namespace ghostreef {
namespace {

/// It is taken to pursue. The tiles that it can reach stand for all else that it may do.
Input hunters_keys(State const& state, Level const& level) {
    std::optional<std::uint8_t> const slot = state.life.ghost_control.slot;
    if (!slot || state.life.ghost_slots[*slot].afraid) return {};
    return {.held = {way_to_diver(state, level, state.life.ghost_slots[*slot])}};
}

/// It is taken to go straight on and round bends, and to stop short of anything that it could take,
/// so that no plan counts on its flare.
Input guide_partner(Player& partner, DotSet const& dots, Maze const& maze) {
    Tile const next = tile_of_choice(partner, maze);
    if (dots.contains(maze.number(next))) partner.stall = 1;
    DirectionSet const onward = maze.onward_exits(next, partner.heading);
    return onward.size() == 1 ? Input{.held = {onward[0]}} : Input{};
}

Events step_with_partner(State& state, Level const& level, Input const& keys) {
    Life& life = state.life;
    Ticks const time_to_save = life.mate.disabled;
    Input const partners_keys =
        time_to_save == 0 ? guide_partner(life.mate, state.dots, level.maze(state)) : Input{};
    Events events = step(state, level, keys, partners_keys);

    // A partner that is under way looks after itself, and one whose time has run out is past help.
    if (time_to_save <= 1) life.mate.disabled = 0;
    if (life.player.disabled > 0 && !events.cleared) {
        life.player.disabled = 0;
        events.death = true;
        events.caught_by = life.player.caught_by;
    }
    return events;
}

} // namespace

Events step_with_other_seat(State& state, Level const& level, Input const& keys) {
    if (state.has_mate()) return step_with_partner(state, level, keys);
    return step(state, level, keys, hunters_keys(state, level));
}

Direction way_to_diver(State const& state, Level const& level, Ghost const& ghost) {
    Board const& board = level.board(state);
    Tile const tile = tile_of_choice(ghost, board.maze);
    return best_exit(board, Steering::table, tile, board.maze.onward_exits(tile, ghost.heading),
                     state.life.player.tile());
}

} // namespace ghostreef
