#pragma once

#include "dot_hunter.hpp"
#include "ghostreef/session/ghost_team_input.hpp"

namespace ghostreef {

/// The ghosts are ordered about at random, and the generator gets a new seed now and then.
inline Timeline ordered_game(GameSetup setup, std::int64_t ticks) {
    Timeline game{std::move(setup)};
    GameRun const& run = game.run();
    DotHunter diver;
    GhostTeamInput team;
    Random random{7};
    while (game.tick() < ticks && !run.is_over()) {
        while (auto const choice = team.choice_before_tick(run.state(), run.level()))
            team.obey(*choice, choice->exits[random.below(choice->exits.size())]);
        Input input = diver.next_input(run.state(), run.level());
        input.invincible = game.tick() < ticks / 2;
        input.ghost_orders = team.orders();
        // Without orders the ghosts draw on the generator, so the new seeds tell.
        if (game.tick() % 1000 > 500) input.ghost_orders = {};
        game.play(input, {}, game.tick() % 400 == 9 ? std::optional{random.next()} : std::nullopt);
    }
    return game;
}

} // namespace ghostreef
