#include "ghostreef/pilot/search/search_pilot.hpp"

#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/steering.hpp"
#include "progress.hpp"
#include "search/look_ahead.hpp"
#include "search/moves.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

constexpr int beats_per_check = 2;
constexpr int beats_per_search = 4;

/// A check that finds this much more risk than was chosen turns into a search.
constexpr int alarm_in_dots = 200;

/// Whether the next tick shows a wanderer's turn, or where a bait lies.
bool chance_acts_now(State const& state, Level const& level) {
    Maze const& maze = level.maze(state);
    return std::ranges::any_of(state.life.ghosts(), [&](Ghost const& ghost) {
        if (ghost.mood == 1) return true;
        return wanders(state, level, ghost) &&
               distance_to_choice(ghost) < ghost_speed(state, level, ghost) &&
               maze.onward_exits(tile_of_choice(ghost, maze), ghost.heading).size() > 1;
    });
}

/// The keys for the shortest way to the nearest dot, key or open shaft, whatever the ghosts do.
Input dash_for_dot(State const& state, Level const& level, DistanceCache& cache) {
    Maze const& maze = level.maze(state);
    Player const& player = state.life.player;
    Tile const next = tile_to_steer_from(player, level);
    std::span<std::uint16_t const> const steps =
        cache.distances(state, level).player_steps_from(maze.number(next));
    auto const is_in_reach = [&](Tile shaft) { return steps[maze.number(shaft)] != no_way; };
    bool const leaves =
        shafts_are_open(state, maze) && std::ranges::any_of(maze.shafts, is_in_reach);
    DotSet const& left = leaves ? cache.shafts(level) : state.dots;
    DotSet const& wanted = leaves ? left : cache.wanted(level);
    int nearest = maze.number(next);
    int fewest_steps = no_way;
    for (int dot = 0; dot < maze.walkable_count(); ++dot) {
        if (!left.contains(dot) || !wanted.contains(dot) || steps[dot] >= fewest_steps) continue;
        nearest = dot;
        fewest_steps = steps[dot];
    }
    Tile const target = maze.walkable[nearest];
    Direction const move = target == next ? player.heading
                                          : best_exit(level.board(state), Steering::table, next,
                                                      maze.exits(next), target);
    // A held key turns at the next centre alone. A press might take the opening just behind.
    if (move != opposite(player.heading) || nears_whirlpool(player, maze)) return {.held = {move}};
    return {.held = {move}, .presses = {move}};
}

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

/// Keeps a plan from tick to tick: follows it, checks it against what chance has brought since,
/// and searches for a better one during the beat before that is needed.
class SearchPilot::Planner {
public:
    Planner(std::uint64_t seed, int foresight)
        : random_{Random{~seed}.next()}, foresight_(foresight) {}

    /// The move for a tick of play that follows the last call's. Spends at most `budget` steps.
    Direction next_move(State const& state, Level const& level, DistanceCache& cache, int budget) {
        int const mark = progress_mark(state, level);
        stalled_ticks_ = std::exchange(progress_, mark) == mark ? stalled_ticks_ + 1 : 0;
        steps_used_ = 0;

        bool const has_plan = !plan_.moves.empty();
        bool const is_due = beats_since_check_ >= beats_per_check || chance_has_acted_;
        if (!has_plan || (beat_age_ == 0 && is_due)) start_search(state, level);
        chance_has_acted_ = chance_has_acted_ || chance_acts_now(state, level);
        if (searching_) steps_used_ += look_ahead_.think(level, cache, budget - steps_used_);
        if (!has_plan) {
            // There is no move to make meanwhile, so one tick's thought has to do.
            adopt_best_plan();
            beat_age_ = 0;
        }

        Direction const move =
            plan_.moves.empty() ? elect(state, level, cache) : plan_.moves.front();
        if (++beat_age_ == beat_length(level)) end_beat();
        return move;
    }

    /// For when the next call does not follow the last.
    void forget() {
        plan_ = {};
        stalled_ticks_ = 0;
    }

    [[nodiscard]] Plan const& plan() const { return plan_; }
    [[nodiscard]] int steps_used() const { return steps_used_; }

private:
    void start_search(State const& state, Level const& level) {
        SearchRequest request{state, stalled_ticks_, foresight_, plan_.moves};
        request.start.random = {random_.next()};
        if (!plan_.moves.empty() && beats_since_search_ < beats_per_search) {
            request.accepted_risk = chosen_risk_ + alarm_in_dots * dot_worth;
        }
        steps_used_ = look_ahead_.start(std::move(request), level);
        searching_ = true;
        chance_has_acted_ = false;
    }

    void adopt_best_plan() {
        plan_ = look_ahead_.best_plan();
        searching_ = false;
        beats_since_check_ = 0;
        if (look_ahead_.looked_around()) {
            beats_since_search_ = 0;
            chosen_risk_ = plan_.risk;
        }
    }

    void end_beat() {
        if (searching_) adopt_best_plan();
        beat_age_ = 0;
        ++beats_since_check_;
        ++beats_since_search_;
        if (plan_.moves.empty()) return;
        plan_.moves.erase(plan_.moves.begin());
        plan_.tiles.erase(plan_.tiles.begin());
    }

    Random random_;
    int foresight_;
    LookAhead look_ahead_;
    bool searching_ = false;
    int steps_used_ = 0;

    Plan plan_;
    Ticks beat_age_ = 0;
    int beats_since_check_ = 0;
    int beats_since_search_ = 0;
    bool chance_has_acted_ = false; ///< Since the last check began.
    Worth chosen_risk_ = 0;         ///< The plan's, when it last won against others.

    int progress_ = 0;
    Ticks stalled_ticks_ = 0;
};

/// Under some rules no dot is ever safe to take, and a careful pilot would circle for ever. This
/// sees when it has fallen far behind any reasonable pace, where the goal is the dots or an exit.
class SearchPilot::Stalemate {
public:
    /// Call it once for each tick of play.
    void watch(State const& state, Level const& level) {
        if (level.maze().map.goal.kind != Goal::Kind::dots && level.maze().shafts.empty()) return;
        std::int64_t const ticks_a_tile = tile_units / level.player_speed(state.life);
        ++ticks_behind_;
        if (int const mark = progress_mark(state, level); std::exchange(progress_, mark) != mark)
            ticks_behind_ = std::max<std::int64_t>(ticks_behind_ - tiles_a_dot * ticks_a_tile, 0);
        // On a large map the next dot may be a long way off.
        std::int64_t const grace =
            std::max(least_grace, ticks_a_tile * level.maze().walkable_count());
        is_reached_ = is_reached_ || ticks_behind_ > grace;
    }

    /// Once it is true, it stays so.
    [[nodiscard]] bool is_reached() const { return is_reached_; }

private:
    /// A reasonable pace is a dot in this many tiles.
    static constexpr int tiles_a_dot = 12;

    /// About three times what a level of the reef takes.
    static constexpr std::int64_t least_grace = std::int64_t{180} * ticks_per_second;

    std::int64_t ticks_behind_ = 0;
    int progress_ = 0;
    bool is_reached_ = false;
};

SearchPilot::SearchPilot(std::uint64_t seed, int budget, std::optional<int> foresight)
    : budget_(budget), planner_(std::make_unique<Planner>(seed, foresight.value_or(horizon))),
      stalemate_(std::make_unique<Stalemate>()) {}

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

    Direction const move = planner_->next_move(seen_, level, cache_, budget_);
    steps_used_ = planner_->steps_used();
    State next = seen_;
    bool const is_caught = imagine_tick(next, level, move).caught_by.has_value();
    // With no line left it follows the voters, and they might flee up the line to the surface.
    if (has_surfaced(next, level)) return {.presses = {opposite(seen_.life.player.heading)}};
    expected_player_ = next.life.player;
    Input input = keys_for(seen_.life.player, level.lanes(seen_), move);
    // It plans without the lamp, and spends it only in the tick that would cost a hull.
    input.lamp = is_caught && seen_.life.lamp.step() > 0;
    return input;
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
