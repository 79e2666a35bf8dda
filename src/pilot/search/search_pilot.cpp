#include "ghostreef/pilot/search/search_pilot.hpp"

#include "ghostreef/game/steering.hpp"
#include "search/moves.hpp"
#include "search/planner.hpp"
#include "search/stalemate.hpp"

namespace ghostreef {
namespace {

/// With the tile in between, where a beat has taken the player past one.
void extend_to(std::vector<Tile>& line, Tile end, Level const& level) {
    Maze const& maze = level.maze();
    constexpr int longest_beat_in_tiles = 3;
    for (int step = 0; step < longest_beat_in_tiles && line.back() != end; ++step) {
        Tile const tile = line.back();
        line.push_back(maze.neighbour(
            tile, best_exit(level.board(), Steering::table, tile, maze.exits(tile), end)));
    }
}

} // namespace

SearchPilot::SearchPilot(std::uint64_t seed)
    : planner_(std::make_unique<Planner>(seed)), stalemate_(std::make_unique<Stalemate>()) {}

SearchPilot::~SearchPilot() = default;

Input SearchPilot::next_input(State const& state, Level const& level) {
    bool const goes_on = follows_last_call(state, level);
    if (!goes_on) *stalemate_ = {};
    if (!goes_on || state.life.player != expected_player_ || stalemate_->is_reached()) {
        level_ = level;
        planner_->forget();
    }
    seen_ = state;
    seen_.random = {};
    expected_player_ = seen_.life.player;
    steps_used_ = 0;
    if (!plays_next_tick(seen_, level)) return {};
    stalemate_->watch(seen_, level);
    if (stalemate_->is_reached()) return dash_for_dot(seen_, level, cache_);

    Direction const move = planner_->next_move(seen_, level, cache_, steps_per_tick);
    steps_used_ = planner_->steps_used();
    State next = seen_;
    imagine_tick(next, level, move);
    expected_player_ = next.life.player;
    return keys_for(seen_.life.player, level.maze(seen_), move);
}

PilotThoughts SearchPilot::thoughts() const {
    if (!level_) return {};
    Player const& player = seen_.life.player;
    Tile const tile = tile_of_choice(player, level_->maze());
    PilotThoughts thoughts{
        tile, pull_at(seen_, *level_, cache_, tile), {whereabouts(player, level_->maze())}};
    for (Tile const next : planner_->plan().tiles) {
        extend_to(thoughts.line, next, *level_);
    }
    return thoughts;
}

bool SearchPilot::follows_last_call(State const& state, Level const& level) const {
    // The kept level holds on to its maze and rules, so no others can have their addresses.
    bool const same_level = level_ && &level_->maze() == &level.maze() &&
                            &level_->rules() == &level.rules() &&
                            level_->number() == level.number();
    bool const life_goes_on = state.phase != Phase::dying && state.phase != Phase::cleared;
    return same_level && life_goes_on && state.tick == seen_.tick + 1;
}

} // namespace ghostreef
