#include "editor/map_trials.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/routing/fuse.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/view/hud/number_text.hpp"

#include <algorithm>
#include <iterator>

namespace ghostreef {
namespace {

Remark remark_on_trial(PilotVerdict verdict) {
    std::string const time = as_time(verdict.ticks);
    int const lost = verdict.lives_lost;
    switch (verdict.end) {
    case PilotVerdict::End::won:
        return {lost == 0 ? tr("✓ The pilot won in {}, and lost no hull", time)
                          : tr_n("✓ The pilot won in {1}, and lost {0} hull",
                                 "✓ The pilot won in {1}, and lost {0} hulls", lost, time)};
    case PilotVerdict::End::lost:
        return {tr("The pilot lost its last hull after {}", time), ink::coral};
    case PilotVerdict::End::gave_up:
        return {lost == 0 ? tr("The pilot gave up after {}, having lost no hull", time)
                          : tr_n("The pilot gave up after {1}, having lost {0} hull",
                                 "The pilot gave up after {1}, having lost {0} hulls", lost, time),
                ink::coral};
    case PilotVerdict::End::stopped: break;
    }
    return {lost == 0 ? tr("The pilot was stopped after {}, having lost no hull", time)
                      : tr_n("The pilot was stopped after {1}, having lost {0} hull",
                             "The pilot was stopped after {1}, having lost {0} hulls", lost, time),
            ink::soft};
}

std::string task_in(Maze const& maze) {
    if (maze.is_puzzle) return tr("par {}", fewest_fuse_steps(maze).value_or(0));
    auto const [kind, count] = maze.map.goal;
    if (kind == Goal::Kind::survive) return tr("{} s to survive", count);
    if (kind == Goal::Kind::ghosts) return tr_n("{} ghost to burst", "{} ghosts to burst", count);
    if (kind == Goal::Kind::exit) return tr_n("{} shaft", "{} shafts", maze.shafts.size());
    return tr_n("{} pearl", "{} pearls", maze.dots);
}

} // namespace

Next MapTrials::play() const {
    Request request =
        play_map(playable_maze(), std::nullopt, terms_.rules, terms_.level, fresh_seed());
    if (auto* const game = std::get_if<PlayGame>(&request))
        game->purpose = PlayGame::Purpose::trial;
    if (auto* const puzzle = std::get_if<PlayPuzzle>(&request)) puzzle->is_trial = true;
    return go_to(std::move(request));
}

Next MapTrials::let_pilot_try() {
    if (playable_maze().is_puzzle) {
        throw UserError{
            tr("The pilot does not play puzzles. This one can be solved, and its par is "
               "the shortest way.")};
    }
    // The seed is always the same, so a change in the verdict is due to a change in the map.
    return go_to(TryWithPilot{{single_mode(playable_maze()), terms_.rules, terms_.level},
                              [this](PilotVerdict verdict) {
                                  tried_ = draft_.map();
                                  verdict_ = verdict;
                              }});
}

Remark MapTrials::remark() const {
    CheckedMap const& checked = draft_.checked();
    if (tried_ == draft_.map()) return remark_on_trial(verdict_);
    if (Problem const* const error = checked.first_error()) return remark_on(*error);
    std::optional<Problem> const doubt = check_winnable(checked, terms_);
    if (doubt && doubt->severity == Severity::error) return remark_on(*doubt);
    if (Warnings const all = warnings(); !all.empty()) return {in_brief(all), ink::copper};
    return {tr("✓ Ready to play: {} × {}, {}", checked.maze.width(), checked.maze.height(),
               task_in(checked.maze))};
}

Warnings MapTrials::warnings() const {
    CheckedMap checked = draft_.checked();
    add_doubt_of_winning(checked, terms_);
    if (auto par = is_playable(checked) ? check_par(checked.maze, terms_) : std::nullopt)
        checked.problems.push_back(*std::move(par));
    Warnings warnings;
    for (Problem const& problem : checked.problems) {
        if (problem.severity == Severity::warning) warnings.push_back(remark_on(problem).text);
    }
    std::ranges::move(warnings_of(document_.file_warnings()), std::back_inserter(warnings));
    return warnings;
}

Maze const& MapTrials::playable_maze() const {
    if (Problem const* const error = draft_.checked().first_error())
        throw UserError{tr("This cannot be played yet: {}.", error->message)};
    return draft_.checked().maze;
}

} // namespace ghostreef
