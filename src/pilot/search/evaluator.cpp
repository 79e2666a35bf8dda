#include "search/evaluator.hpp"

#include "progress.hpp"
#include "risk/forks.hpp"
#include "risk/pursuit.hpp"
#include "risk/risk.hpp"
#include "search/moves.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int spare_beat_in_dots = 2;

/// It saves a life, but to be caught on the way loses that life sooner.
constexpr int rescue_in_dots = life_in_dots / 2;

/// For each beat with a roused ghost right behind.
constexpr int pursuit_in_dots = 100;

/// A key counts for several dots, since it must be fetched however far off it lies.
constexpr int key_in_urgencies = 4;

/// A dot counts this much more with no dot beside it, and less with two: strays take long to fetch.
constexpr int tidy_percent = 80;

/// Turning back spends the lead over the ghosts behind, which is hard to win again.
constexpr int turning_back_in_dots = 100;

/// Urgency makes the dots louder, and the ghosts must still be heard.
constexpr int fear_weight = 40;

// At a fork the player can dodge a wanderer that is near, but not one that has choices still to
// make.
constexpr int exposure_percent_after_fork = 40;
constexpr int exposure_regained_percent = 4;
constexpr int beats_to_react = 4;

/// A line that stops short of the horizon is taken for several deaths, to lose against any gamble.
constexpr int short_line_deaths = 4;
constexpr int short_line_fading = 97;
constexpr auto short_line_risk = FadingRisk{short_line_fading};

/// Down to a third at the horizon, or the pilot would put off for ever what it can always do later.
Worth discounted(Worth worth, int beats) {
    return worth * (3 * horizon - 2 * beats) / (3 * horizon);
}

/// The beats in which the ghosts have moved, by which the forecast goes.
int ghost_beats(Line const& line, Level const& level) {
    return line.stunned == 0 ? line.beats
                             : std::max(line.beats - line.stunned / beat_length(level), 0);
}

void update_exposure(Line& line, Level const& level, DistanceCache& cache, bool nears_new_centre) {
    line.exposure += (Line::fully_exposed - line.exposure) * exposure_regained_percent / 100;
    if (nears_new_centre && line.beats > beats_to_react &&
        faces_fork(line.state, level, cache.distances(line.state, level))) {
        line.exposure = line.exposure * exposure_percent_after_fork / 100;
    }
}

int dots_around(State const& state, Maze const& maze) {
    Tile const tile = state.life.player.tile();
    return static_cast<int>(std::ranges::count_if(all_directions, [&](Direction exit) {
        return maze.exits(tile).contains(exit) &&
               state.dots.contains(maze.number(maze.neighbour(tile, exit)));
    }));
}

} // namespace

int Evaluator::prepare(State const& start, Level const& level, Ticks hunger) {
    weights_ = weights_in(start, level, hunger);
    return forecast_.make(start, level, horizon);
}

bool Evaluator::play(Line& line, Level const& level, DistanceCache& cache, Direction move) const {
    Player const& player = line.state.life.player;
    Tile const centre = tile_of_choice(player, level.maze());
    bool const turns_back = move == opposite(player.heading);
    if (turns_back) line.gains -= turning_back_in_dots * dot_worth;

    line.reachable.grow(line.state, level, beat_length(level));
    if (!play_beat(line, level, move)) return false;
    weigh(line, level, cache);
    if (forecast_.has_doubts()) {
        bool const moved_on = !turns_back && tile_of_choice(player, level.maze()) != centre;
        update_exposure(line, level, cache, moved_on);
    }
    return true;
}

Futures Evaluator::survivors(Line& line, Level const& level, Direction move) const {
    if (!play_beat(line, level, move)) return {};
    Futures const alive = Futures::all() - line.hypotheses.fatal_futures();
    if (line.state.phase == Phase::cleared) {
        line.beats = horizon;
        return alive;
    }
    int const tile = level.maze().number(line.state.life.player.tile());
    Walks const met = forecast_.walks_through(ghost_beats(line, level), tile);
    ++line.beats;
    return alive - Futures::with_walks(met);
}

KnownChance Evaluator::known_chance(Line const& line, Level const& level) const {
    return {forecast_.partings(ghost_beats(line, level)), line.hypotheses.were_let_out()};
}

bool Evaluator::play_beat(Line& line, Level const& level, Direction move) const {
    Ticks const beat = beat_length(level);
    for (Ticks tick = 0; tick < beat && line.state.phase != Phase::cleared; ++tick) {
        if (!play_tick(line, level, move)) return false;
    }
    line.end = whereabouts(line.state.life.player, level.maze());
    return true;
}

bool Evaluator::play_tick(Line& line, Level const& level, Direction move) const {
    line.hypotheses.watch(line.state, level);
    Events const events = imagine_tick(line.state, level, move);
    if (line.state.life.sonar > 0) ++line.stunned;
    if (events.power_dot) {
        line.ate_power_dot = true;
        line.hypotheses.dismiss();
    }
    if (events.death) {
        // Nothing but clearing the level helps against the end of the air, and that has its reward.
        std::optional<Worth> const cost = events.caught_by ? cost_of_catch(line, level) : 0;
        if (!cost) return false;
        line.risk += *cost;
        line.state.phase = Phase::play;
    }
    line.risk += discounted(line.hypotheses.walk(line.state, level), line.beats);
    line.gains += discounted(gains_of(events, line.state, level), line.beats);
    return true;
}

/// None if the death is sure. A ghost whose place is only one guess among many does no harm where
/// the others are counted too.
std::optional<Worth> Evaluator::cost_of_catch(Line const& line, Level const& level) const {
    auto const is_guess = [&](Ghost const& ghost) {
        return line.hypotheses.stand_in_for(ghost) ||
               (!line.ate_power_dot && wanders(line.state, level, ghost) &&
                forecast_.is_unsure_of(ghost, ghost_beats(line, level)));
    };
    Life const& life = line.state.life;
    Worth cost = 0;
    for (Ghost const& ghost : life.ghosts()) {
        if (ghost.mode == GhostMode::eaten || is_guess(ghost) ||
            !in_contact(ghost.position, life.player.position, level.maze())) {
            continue;
        }
        std::optional<Worth> const gamble = line.reachable.cost_of_touching(ghost);
        if (!gamble) return std::nullopt;
        cost += *gamble;
    }
    return cost;
}

Worth Evaluator::gains_of(Events const& events, State const& state, Level const& level) const {
    int dots = 0;
    if (events.dot || events.power_dot) {
        int const dot = events.dot ? weights_.dot : weights_.urgency;
        dots += dot * (100 + tidy_percent * (1 - dots_around(state, level.maze()))) / 100;
    }
    if (events.power_dot && awaits_frenzy(state, level)) dots -= weights_.kept_power_dot;
    if (events.key) dots += key_in_urgencies * weights_.urgency;
    if (events.bonus) dots += weights_.greed * prize_in_dots(level.difficulty().bonus_points);
    if (events.ghost) {
        dots += goal_is_ghosts(level) ? events.ghosts_eaten * weights_.quarry
                                      : weights_.greed * prize_in_dots(events.ghost_points);
    }
    if (events.cleared) dots += weights_.clearing;
    if (events.rescued || (events.cleared && state.life.mate.disabled > 0)) dots += rescue_in_dots;
    return dots * dot_worth;
}

void Evaluator::weigh(Line& line, Level const& level, DistanceCache& cache) const {
    if (line.state.phase == Phase::cleared) {
        line.value =
            line.gains - line.risk + (horizon - line.beats) * spare_beat_in_dots * dot_worth;
        line.beats = horizon;
        return;
    }
    Tile const tile = line.state.life.player.tile();
    Distances& distances = cache.distances(line.state, level);
    line.risk += discounted(line.reachable.risk(line.state, level, distances), line.beats);
    line.risk += forecast_.risk(ghost_beats(line, level), level.maze().number(tile)) *
                 line.exposure / Line::fully_exposed;

    line.gains -= pursuit_in_dots * pursuit(line.state, level, distances);

    Opinion const opinion = opinion_of(line.state, level, cache, line.end);
    Worth const outlook = opinion.dots * weights_.urgency + opinion.prizes * weights_.greed +
                          opinion.rescue * rescue_in_dots - opinion.fear * fear_weight;
    line.value = line.gains - line.risk + discounted(outlook, line.beats);
    ++line.beats;
}

Worth final_value(Line const& line) {
    if (line.beats == horizon) return line.value;
    return line.value - short_line_deaths * short_line_risk.after(line.beats);
}

} // namespace ghostreef
