#pragma once

#include "ghostreef/game/steering.hpp"
#include "ghostreef/session/timeline.hpp"

#include <algorithm>
#include <optional>

namespace ghostreef {

/// Heads for one dot after another, blind to ghosts. It clears a level with few key presses.
class DotHunter {
public:
    Input next_input(State const& state, Level const& level) {
        if (state.phase != Phase::play) {
            target_.reset();
            return {};
        }
        Maze const& maze = level.maze();
        Player const& player = state.life.player;
        Tile const from = tile_of_choice(player, maze);
        auto const has_dot = [&](Tile tile) { return state.dots.contains(maze.number(tile)); };
        if (!target_ || !has_dot(*target_)) {
            std::vector<int> const steps =
                ghost_steps_from(maze, maze.number(from), player.heading);
            target_ = std::ranges::min(maze.walkable, {}, [&](Tile tile) {
                return has_dot(tile) ? steps[maze.number(tile)] : no_way;
            });
        }
        if (from == target_) return {};
        DirectionSet const exits = maze.onward_exits(from, player.heading);
        Direction const way = best_exit(level.board(state), Steering::table, from, exits, *target_);
        return way == player.heading && !player.at_centre() ? Input{} : Input{{way}, {way}};
    }

private:
    std::optional<Tile> target_;
};

/// Plays until the game is over or has `ticks` ticks. The player cannot die before `mortal_level`.
inline Timeline hunted_game(GameSetup setup, int mortal_level, std::int64_t ticks = 20'000) {
    Timeline timeline{std::move(setup)};
    DotHunter hunter;
    while (!timeline.run().is_over() && timeline.tick() < ticks) {
        Input input = hunter.next_input(timeline.run().state(), timeline.run().level());
        input.invincible = timeline.run().state().level < mortal_level;
        timeline.play(input);
    }
    return timeline;
}

} // namespace ghostreef
