#include "ghostreef/session/echo.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/goal.hpp"

#include <algorithm>

namespace ghostreef {

bool Performance::beats(Performance other) const {
    if (ticks && other.ticks) return *ticks < *other.ticks;
    return ticks || (!other.ticks && score > other.score);
}

Performance performance_of(GameRun const& run) {
    Performance performance{.score = run.best_score()};
    if (run.setup().dive() != nullptr && run.is_won()) performance.ticks = dive_ticks(run.state());
    return performance;
}

int quarters_done(GameRun const& run) {
    State const& state = run.state();
    Maze const& maze = run.level().maze();
    if (state.phase == Phase::cleared) return 4;
    bool const counts_dots = maze.map.goal.kind == Goal::Kind::dots;
    int const whole = counts_dots ? maze.dots : goal_target(maze);
    int const done = counts_dots ? maze.dots - state.dots_left : state.goal_progress;
    return whole == 0 ? 0 : std::min(4 * done / whole, 3);
}

Echo::Echo(Timeline const& game) : performance_(performance_of(game.run())) {
    GameRun run{game.run().setup()};
    Recording const recording = game.recording();
    note(run);
    for (std::int64_t tick = 1; tick <= recording.ticks; ++tick) {
        play_recorded_tick(run, recording);
        note(run);
    }
}

std::span<Actor const> Echo::submarines(State const& live, std::int64_t age) const {
    LevelTrack const* const recorded = track_beside(live);
    std::int64_t const count = submarine_count(live);
    if (recorded == nullptr || age < 0 || (age + 1) * count > std::ssize(recorded->track))
        return {};
    return std::span{recorded->track}.subspan(static_cast<std::size_t>(age * count),
                                              static_cast<std::size_t>(count));
}

std::optional<Lead> Echo::split(GameRun const& live) const {
    LevelTrack const* const recorded = track_beside(live.state());
    int const quarter = quarters_done(live);
    if (recorded == nullptr || quarter == 0 || quarter > std::ssize(recorded->splits))
        return std::nullopt;
    Split const split = recorded->splits[quarter - 1];
    if (live.setup().dive() == nullptr) return Lead{live.state().score - split.score, true};
    return Lead{split.ticks - dive_ticks(live.state())};
}

void Echo::note(GameRun const& run) {
    State const& state = run.state();
    if (levels_.empty() || levels_.back().level != state.level)
        levels_.push_back({state.level, state.route});
    LevelTrack& recorded = levels_.back();
    if (recorded.splits.size() == 4) return;
    for (int index = 0; index < submarine_count(state); ++index) {
        Player const& submarine = state.life.submarine(index);
        recorded.track.push_back({submarine.position, submarine.heading});
    }
    while (std::ssize(recorded.splits) < quarters_done(run))
        recorded.splits.push_back({dive_ticks(state), state.score});
}

Echo::LevelTrack const* Echo::track_beside(State const& live) const {
    auto const recorded = std::ranges::lower_bound(levels_, live.level, {}, &LevelTrack::level);
    bool const is_beside =
        recorded != levels_.end() && recorded->level == live.level && recorded->route == live.route;
    return is_beside ? &*recorded : nullptr;
}

} // namespace ghostreef
