#include "editor/map_trials.hpp"

#include "ghostreef/maze/fuse.hpp"
#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/view/hud.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

Remark remark_on_trial(PilotVerdict verdict) {
    std::string const time = as_time(verdict.ticks);
    std::string lives = verdict.lives_lost == 0 ? "no hull" : "1 hull";
    if (verdict.lives_lost > 1) lives = fmt::format("{} hulls", verdict.lives_lost);
    switch (verdict.end) {
    case PilotVerdict::End::won:
        return {fmt::format("✓ The pilot won in {}, and lost {}", time, lives)};
    case PilotVerdict::End::lost:
        return {fmt::format("The pilot lost its last hull after {}", time), ink::coral};
    case PilotVerdict::End::gave_up:
        return {fmt::format("The pilot gave up after {}, having lost {}", time, lives), ink::coral};
    case PilotVerdict::End::stopped: break;
    }
    return {fmt::format("The pilot was stopped after {}, having lost {}", time, lives), ink::soft};
}

std::string task_in(Maze const& maze) {
    if (maze.is_puzzle) return fmt::format("par {}", fewest_fuse_steps(maze).value_or(0));
    auto const [kind, count] = maze.map.goal;
    if (kind == Goal::Kind::survive) return fmt::format("{} s to survive", count);
    if (kind == Goal::Kind::ghosts)
        return fmt::format("{} ghost{} to burst", count, count == 1 ? "" : "s");
    return fmt::format("{} pearl{}", maze.dots, maze.dots == 1 ? "" : "s");
}

} // namespace

Next MapTrials::play() const {
    Request request = play_map(playable_maze(), std::nullopt, rules_, level_, fresh_seed());
    if (auto* const game = std::get_if<PlayGame>(&request))
        game->purpose = PlayGame::Purpose::trial;
    return go_to(std::move(request));
}

Next MapTrials::let_pilot_try() {
    if (playable_maze().is_puzzle) {
        throw UserError{"The pilot does not play puzzles. This one can be solved, and its par is "
                        "the shortest way."};
    }
    // The seed is always the same, so a change in the verdict is due to a change in the map.
    return go_to(TryWithPilot{{single_course(playable_maze()), rules_, level_},
                              [this](PilotVerdict verdict) {
                                  tried_ = draft_.map();
                                  verdict_ = verdict;
                              }});
}

Remark MapTrials::remark() const {
    CheckedMap const& checked = draft_.checked();
    if (tried_ == draft_.map()) return remark_on_trial(verdict_);
    if (Problem const* const error = checked.first_error()) return remark_on(*error);
    if (!checked.problems.empty()) return remark_on(checked.problems.front());
    return {fmt::format("✓ Ready to play: {} × {}, {}", checked.maze.width(), checked.maze.height(),
                        task_in(checked.maze))};
}

Maze const& MapTrials::playable_maze() const {
    if (Problem const* const error = draft_.checked().first_error())
        throw UserError{"This cannot be played yet: " + error->message + "."};
    return draft_.checked().maze;
}

} // namespace ghostreef
