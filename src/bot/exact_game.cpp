#include "exact_game.hpp"

#include "ghostreef/game/crew.hpp"

namespace ghostreef {
namespace {

constexpr std::uint64_t hidden_seed = 0;

void forget_presses(TurnBuffer& buffer) {
    buffer.cancel_turns();
    buffer.early_press.reset();
}

} // namespace

GameSetup setup_for_bot(GameRun const& run) {
    GameSetup setup = run.setup();
    setup.seed = hidden_seed;
    if (!setup.generates_mazes()) return setup;
    Map map = run.level().maze().map;
    map.name = "Reef"; // A generated one is named after its seed.
    setup.mode = new_mode(single_kind, {std::move(map)})->with_seating(setup.seating());
    return setup;
}

State state_for_bot(State state, int seat) {
    state.random = {hidden_seed};
    for (int index = 0; index < submarine_count(state); ++index) {
        int const owner = state.has_mate() ? index : state.diver;
        if (owner != seat) forget_presses(state.life.submarine(index));
    }
    if (!state.is_hunter(seat)) {
        forget_presses(state.life.ghost_control);
        state.life.ghost_control.held = {};
    }
    return state;
}

} // namespace ghostreef
