#include "descents.hpp"

#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/steering.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include <stdexcept>

namespace ghostreef {
namespace {

/// Straight for the line at the top, once it is open. Until then the pilot flies.
std::optional<Input> towards_the_surface(State const& state, Level const& level) {
    Maze const& maze = level.maze();
    if (!shafts_are_open(state, maze) || maze.shafts.front().y != 0) return std::nullopt;
    Player const& player = state.life.player;
    Tile const from = tile_of_choice(player, maze);
    if (from == maze.shafts.front()) return Input{};
    Direction const way = best_exit(level.board(state), Steering::table, from,
                                    maze.onward_exits(from, player.heading), maze.shafts.front());
    return Input{{way}, {}};
}

template <class Test>
Timeline flown_until(GameSetup setup, bool surfaces, Test const& is_there) {
    Timeline game{std::move(setup)};
    std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::search, 1);
    while (!is_there(game.run())) {
        if (game.run().is_over() || game.tick() > 200'000)
            throw std::runtime_error{"the pilot never got there"};
        State const& state = game.run().state();
        std::optional<Input> const up =
            surfaces ? towards_the_surface(state, game.run().level()) : std::nullopt;
        Input input = up ? *up : pilot->next_input(state, game.run().level());
        input.invincible = true;
        game.play(input);
    }
    return game;
}

/// Whether the next tick ends it, with no key pressed.
bool is_about_to_end(GameRun const& run) {
    State next = run.state();
    step(next, run.level(), {});
    return next.phase == Phase::cleared && !run.setup().mode->level_after(next, run.level());
}

} // namespace

GameSetup descent_setup(int level, std::string const& submarine) {
    return {descent_mode(submarine), descent_rules(), level, 1};
}

Timeline descent_down_to(int level) {
    return flown_until(descent_setup(), false,
                       [level](GameRun const& run) { return run.state().level == level; });
}

Timeline descent_about_to_surface() {
    return flown_until(descent_setup(), true, is_about_to_end);
}

Timeline descent_about_to_be_won() {
    GameSetup setup = descent_setup();
    setup.level = setup.rules.values->descent.value_or(DescentRules{}).lair_level();
    return flown_until(setup, false, is_about_to_end);
}

Timeline decided(Timeline game) {
    game.play({});
    return game;
}

Path save_descent(Desk& desk, Timeline const& game) {
    GameNotes const notes{new_game_id()};
    return desk.home.write("user/saved/" + notes.id + ".replay",
                           write_replay(replay_of(game, notes)));
}

} // namespace ghostreef
