#include "ghostreef/session/game_log.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/near_miss.hpp"

#include <algorithm>

namespace ghostreef {

GameLog::GameLog(Timeline const& timeline) {
    GameRun run{timeline.run().setup()};
    Recording const recording = timeline.recording();
    begin_dive(run.state(), run.level());
    for (std::int64_t tick = 1; tick <= recording.ticks; ++tick)
        note(run, play_recorded_tick(run, recording));
}

void GameLog::note(GameRun const& run, Events const& events) {
    State const& state = run.state();
    // The level's number is no sign of a new one: the last level repeats.
    bool const is_next_level =
        dives_.back().cleared && (state.phase != Phase::cleared || events.cleared);
    if (is_next_level || dives_.back().diver != state.diver) begin_dive(state, run.level());
    if (events.cleared) {
        dives_.back().cleared = state.tick;
        dives_.back().dots_left = state.dots_left;
    }
    ghost_ticks_.insert(ghost_ticks_.end(), events.ghosts_eaten, state.tick);
    if (events.rescued) rescue_ticks_.push_back(state.tick);
    if (events.bonus) finds_.push_back({state.tick, run.level().difficulty().bonus});
    if (events.death) {
        losses_.push_back(
            {state.tick, state.level, events.caught_by, last_caught(state.life).tile()});
    }
    note_near_miss(state, run.level(), events);
}

void GameLog::note_near_miss(State const& state, Level const& level, Events const& events) {
    for (int index = 0; index < submarine_count(state); ++index) {
        bool const was_threatened = is_threatened_[index];
        is_threatened_[index] = is_threatened(state, level, index);
        if (was_threatened && !is_threatened_[index] && is_under_way(state, index) &&
            !events.any_acted() &&
            (near_misses_.empty() ||
             state.tick >= near_misses_.back().tick + least_time_between_near_misses))
            near_misses_.push_back({state.tick, index});
    }
}

void GameLog::cut(GameRun const& run) {
    std::int64_t const tick = run.state().tick;
    for (int index = 0; index < most_seats; ++index)
        is_threatened_[index] = is_threatened(run.state(), run.level(), index);
    auto const is_later = [tick](auto const& entry) { return entry.tick > tick; };
    std::erase_if(dives_, is_later);
    std::erase_if(finds_, is_later);
    std::erase_if(losses_, is_later);
    std::erase_if(near_misses_, is_later);
    std::erase_if(ghost_ticks_, [tick](std::int64_t eaten) { return eaten > tick; });
    std::erase_if(rescue_ticks_, [tick](std::int64_t saved) { return saved > tick; });
    if (dives_.back().cleared > tick) {
        dives_.back().cleared.reset();
        dives_.back().dots_left = 0;
    }
}

GameLog::Dive const& GameLog::dive_at(std::int64_t tick) const {
    return *(std::ranges::upper_bound(dives_, tick, {}, &Dive::tick) - 1);
}

int GameLog::ghosts_eaten(std::int64_t first_tick, std::int64_t last_tick) const {
    return static_cast<int>(std::ranges::upper_bound(ghost_ticks_, last_tick) -
                            std::ranges::lower_bound(ghost_ticks_, first_tick));
}

std::span<GameLog::NearMiss const> GameLog::near_misses(std::int64_t first_tick,
                                                        std::int64_t last_tick) const {
    return {std::ranges::lower_bound(near_misses_, first_tick, {}, &NearMiss::tick),
            std::ranges::upper_bound(near_misses_, last_tick, {}, &NearMiss::tick)};
}

std::optional<std::int64_t> GameLog::second_half() const {
    auto const first = std::ranges::lower_bound(dives_, 1, {}, &Dive::diver);
    return first == dives_.end() ? std::nullopt : std::optional{first->tick};
}

std::int64_t GameLog::dots_eaten(State const& now) const {
    std::int64_t dots = dive_at(now.tick).dots_left - now.dots_left;
    for (Dive const& dive : dives_) {
        if (dive.tick <= now.tick && dive.diver == now.diver) dots += dive.dots - dive.dots_left;
    }
    return dots;
}

void GameLog::begin_dive(State const& state, Level const& level) {
    dives_.push_back({state.tick, level.maze().dots, {}, {}, state.diver});
    for (GhostSpawn const& spawn : level.spawns()) {
        bool const is_known = std::ranges::any_of(dives_, [&](Dive const& dive) {
            return std::ranges::count(dive.newcomers, spawn.role) > 0;
        });
        if (!is_known) dives_.back().newcomers.push_back(spawn.role);
    }
}

} // namespace ghostreef
