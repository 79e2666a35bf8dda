#pragma once

#include "overheard.hpp"

#include <map>
#include <set>
#include <utility>

namespace ghostreef {

/// Knows of a game what a bot can, from the lines alone, and holds that against the game itself.
class Listener {
public:
    /// How often each thing was met, so that a test can tell that it has been checked.
    using Counts = std::map<std::string, int>;

    Listener(int seat, Counts& counts) : seat_(seat), counts_(counts) {}

    void hear(Json const& line, GameRun const& run);
    void watch(State const& before, GameRun const& run, Events const& events);

private:
    using Place = std::pair<int, int>;

    void hear_level(Json const& line, State const& state, Maze const& maze);
    void hear_turn(Json const& line, GameRun const& run);
    void hear_answer(std::string const& answer);
    void hear_news(Json const& line, GameRun const& run);
    void hear_other_seat(Json const& line, GameRun const& run);
    void check_pickups(State const& state, Maze const& maze) const;
    void check_course(Json const& line, GameRun const& run);

    [[nodiscard]] bool hunts(State const& state) const {
        return state.seating == Seating::hunt && state.diver != seat_;
    }

    int seat_;
    Counts& counts_;
    Json rows_;
    std::map<Place, Json> steps_;
    std::set<Place> dots_;
    std::set<Place> other_pickups_;

    Json turn_;                   ///< The last one, while it says where the next must be.
    std::optional<Place> due_at_; ///< Of the next turn.

    // Since the last turn.
    std::int64_t points_ = 0;
    std::int64_t ghost_points_ = 0;
    int salvages_ = 0;
    int deaths_ = 0;
};

} // namespace ghostreef
