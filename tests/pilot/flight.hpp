#pragma once

#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "support/fixtures.hpp"

#include <string_view>

namespace ghostreef {

/// One level, past READY, with a state that a test may rearrange.
struct Flight {
    explicit Flight(GameSetup const& setup)
        : level(GameRun{setup}.level()), state(new_game(level, setup.seed, setup.seating())) {
        state.phase = Phase::play;
    }
    explicit Flight(std::string_view map) : Flight(setup_for(maze_from(map))) {}
    Flight(std::string_view map, Seating seating)
        : Flight(seated(setup_for(maze_from(map)), seating)) {}

    /// Stops early at a death or the last dot.
    void fly(Pilot& pilot, Ticks ticks) {
        for (; ticks > 0 && !has_ended(); --ticks) {
            step(state, level, pilot.next_input(state, level));
        }
    }

    Events tick(Pilot& first, Pilot& second) {
        return step(state, level, first.next_input(state, level), second.next_input(state, level));
    }

    void fly(Pilot& first, Pilot& second, Ticks ticks) {
        for (; ticks > 0 && !has_ended(); --ticks) tick(first, second);
    }

    [[nodiscard]] bool has_ended() const {
        return state.phase == Phase::dying || state.phase == Phase::cleared;
    }
    [[nodiscard]] Player& player() { return state.life.player; }
    [[nodiscard]] Ghost& ghost() { return state.life.ghosts().front(); }

    Level level;
    State state;
};

} // namespace ghostreef
