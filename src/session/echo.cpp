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
    Performance performance{.score = std::max(run.final_score(), run.state().first_half_score)};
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
        run.advance(recording.input_at(tick, 0), recording.input_at(tick, 1));
        note(run);
    }
}

std::span<Actor const> Echo::submarines(State const& live, std::int64_t age) const {
    Leg const* const leg = leg_beside(live);
    std::int64_t const count = submarine_count(live);
    if (leg == nullptr || age < 0 || (age + 1) * count > std::ssize(leg->track)) return {};
    return std::span{leg->track}.subspan(static_cast<std::size_t>(age * count),
                                         static_cast<std::size_t>(count));
}

std::optional<Lead> Echo::split(GameRun const& live) const {
    Leg const* const leg = leg_beside(live.state());
    int const quarter = quarters_done(live);
    if (leg == nullptr || quarter == 0 || quarter > std::ssize(leg->splits)) return std::nullopt;
    Split const split = leg->splits[quarter - 1];
    if (live.setup().dive() == nullptr) return Lead{live.state().score - split.score, true};
    return Lead{split.ticks - dive_ticks(live.state())};
}

void Echo::note(GameRun const& run) {
    State const& state = run.state();
    if (legs_.empty() || legs_.back().level != state.level)
        legs_.push_back({state.level, state.route});
    Leg& leg = legs_.back();
    if (leg.splits.size() == 4) return;
    for (int index = 0; index < submarine_count(state); ++index) {
        Player const& submarine = state.life.submarine(index);
        leg.track.push_back({submarine.position, submarine.heading});
    }
    while (std::ssize(leg.splits) < quarters_done(run))
        leg.splits.push_back({dive_ticks(state), state.score});
}

Echo::Leg const* Echo::leg_beside(State const& live) const {
    auto const leg = std::ranges::lower_bound(legs_, live.level, {}, &Leg::level);
    bool const is_beside =
        leg != legs_.end() && leg->level == live.level && leg->route == live.route;
    return is_beside ? &*leg : nullptr;
}

} // namespace ghostreef
