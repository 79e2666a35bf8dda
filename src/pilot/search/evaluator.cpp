#include "search/evaluator.hpp"

#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/temper.hpp"
#include "progress.hpp"
#include "risk/risk.hpp"
#include "search/moves.hpp"
#include "shaft_choice.hpp"

#include <algorithm>
#include <limits>

namespace ghostreef {
namespace {

constexpr int spare_beat_in_dots = 2;
constexpr int bites_for_a_ghost = 4;

/// It is a way out of danger, and otherwise a loss.
constexpr int lesser_shaft_in_dots = life_in_dots / 20;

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

/// Urgency multiplies the dots' vote, so the ghosts' vote needs a weight to match.
constexpr int fear_weight = 40;

// At a fork the player can dodge a wanderer that is near, but not one that has choices still to
// make.
constexpr int exposure_percent_after_fork = 40;
constexpr int exposure_regained_percent = 4;
constexpr int beats_to_react = 4;

/// A line that stops short of the horizon is taken for several deaths, to lose against any gamble.
constexpr int short_line_deaths = 4;
constexpr auto short_line_risk = FadingRisk{/*percent=*/97};

/// Down to a third at the horizon, or the pilot would put off for ever what it can always do later.
Worth discounted(Worth worth, int beats) {
    return worth * (3 * horizon - 2 * beats) / (3 * horizon);
}

/// The beats in which the ghosts have moved, by which the forecast goes.
int ghost_beats(Line const& line, Level const& level) {
    return line.held == 0 ? line.beats : std::max(line.beats - line.held / beat_length(level), 0);
}

constexpr Worth safe_lead = Worth{10} * tile_units;

/// By the ghost's own steps.
Worth lead_over(Ghost const& ghost, Player const& player, Maze const& maze, Distances& distances) {
    Worth const steps =
        distances.ghost_steps(maze.number(tile_of_choice(ghost, maze)), ghost.heading,
                              maze.number(tile_of_choice(player, maze)));
    return steps * tile_units + distance_to_choice(ghost) - distance_to_choice(player);
}

/// How closely the roused ghosts follow: up to `dot_worth` for each. Running wins no lead over
/// them, and with one close behind there is no turning back from what chance sends the other way.
Worth pursuit(State const& state, Level const& level, Distances& distances) {
    Worth sum = 0;
    for (Ghost const& ghost : state.life.ghosts()) {
        if (ghost.house_state != HouseState::roaming || !ghost.is_deadly()) continue;
        if (!is_roused(state, level, ghost)) continue;
        Worth const lead = lead_over(ghost, state.life.player, level.maze(), distances);
        Worth const lack = std::clamp<Worth>(safe_lead - lead, 0, safe_lead);
        // By its cube, since the last tiles of a lead are the dear ones.
        sum += dot_worth * lack / safe_lead * lack / safe_lead * lack / safe_lead;
    }
    return sum;
}

/// Whether a frenzy that the player cannot outrun is still to come. Power dots are kept for it.
bool awaits_frenzy(State const& state, Level const& level) {
    auto const can_frenzy = [&](Ghost const& ghost) {
        return level.character(ghost).temper.cause == Temper::Cause::few_dots;
    };
    Frenzy const worst = level.difficulty().frenzy.back();
    return state.dots_left > worst.dots && worst.speed >= level.difficulty().player_speed &&
           std::ranges::any_of(state.life.ghosts(), can_frenzy);
}

/// A corridor is followed no further, which bounds the work.
constexpr int longest_corridor = 30;

struct Corridor {
    Tile start;
    Direction exit = Direction::up;
    Tile end;
    int length = 0;
};

Corridor corridor_from(Maze const& maze, Tile start, Direction exit) {
    Corridor corridor{start, exit, start};
    for (Direction heading = exit; corridor.length < longest_corridor;) {
        corridor.end = maze.neighbour(corridor.end, heading);
        ++corridor.length;
        DirectionSet const onward = maze.onward_exits(corridor.end, heading);
        if (onward.size() > 1) break;
        heading = onward[0];
    }
    return corridor;
}

/// Not a ghost that wanders when calm: to dodge that one is what a fork is wanted for.
bool targets_player(Ghost const& ghost, Level const& level) {
    return level.character(ghost).scatter.kind != Target::Kind::random &&
           (ghost.mode == GhostMode::scatter || ghost.mode == GhostMode::chase);
}

bool can_close(Ghost const& ghost, Corridor const& corridor, Life const& life, Level const& level,
               Distances& distances) {
    Maze const& maze = level.maze();
    int const from = maze.number(tile_of_choice(ghost, maze));
    auto const steps_to = [&](Tile tile) {
        return distances.ghost_steps(from, ghost.heading, maze.number(tile));
    };
    int const percent = ghost.mood > 0 ? level.character(ghost).temper.speed_percent : 100;
    if (100 * steps_to(corridor.end) <= percent * corridor.length) return true;
    // One that follows the player may be past the far end already.
    bool const leads_back = corridor.exit == opposite(life.player.heading);
    return leads_back && steps_to(corridor.start) <= 2 * corridor.length;
}

/// Whether the player's next centre is a junction with a real choice: at least two of its corridors
/// are ones whose far end it reaches before any ghost that hunts it could.
bool faces_fork(State const& state, Level const& level, Distances& distances) {
    Maze const& maze = level.maze(state);
    Life const& life = state.life;
    Tile const junction = tile_of_choice(life.player, maze);
    DirectionSet const exits = maze.exits(junction);
    if (exits.size() <= 2) return false;

    auto const is_open = [&](Direction exit) {
        if (!exits.contains(exit)) return false;
        Corridor const corridor = corridor_from(maze, junction, exit);
        return std::ranges::none_of(life.ghosts(), [&](Ghost const& ghost) {
            return targets_player(ghost, level) &&
                   can_close(ghost, corridor, life, level, distances);
        });
    };
    return std::ranges::count_if(all_directions, is_open) >= 2;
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

int Evaluator::prepare(State const& start, Level const& level, Ticks stalled_ticks, int foresight) {
    foresight_ = foresight;
    weights_ = weights_in(start, level, stalled_ticks);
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
    if (forecast_.has_doubts() && line.beats < foresight_) {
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
    Walks const met =
        line.beats < foresight_ ? forecast_.walks_through(ghost_beats(line, level), tile) : 0;
    ++line.beats;
    return alive - Futures::with_walks(met);
}

KnownChance Evaluator::known_chance(Line const& line, Level const& level) const {
    return {forecast_.partings(ghost_beats(line, level)), line.hypotheses.has_begun()};
}

bool Evaluator::play_beat(Line& line, Level const& level, Direction move) const {
    Ticks const beat = beat_length(level);
    if (line.beats >= foresight_) {
        for (Ghost& ghost : line.state.life.ghosts()) put_out_of_mind(ghost);
        line.hypotheses = {};
        line.exposure = 0;
    }
    for (Ticks tick = 0; tick < beat && line.state.phase != Phase::cleared; ++tick) {
        if (!play_tick(line, level, move)) return false;
    }
    line.end = whereabouts(line.state.life.player, level.maze());
    return true;
}

bool Evaluator::play_tick(Line& line, Level const& level, Direction move) const {
    line.hypotheses.watch(line.state, level);
    Events const events = imagine_tick(line.state, level, move);
    if (line.state.life.sonar > 0) ++line.held;
    if (events.cleared && has_surfaced(line.state, level)) return false;
    if (events.power_dot) {
        line.ate_power_dot = true;
        line.hypotheses = {};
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
        if (ghost.is_deadly() && body_covers(level, ghost, life.player.tile())) return std::nullopt;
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
        dots += goal_is_ghosts(level)
                    ? events.ghosts_eaten * weights_.quarry
                    : weights_.greed * prize_in_dots(static_cast<int>(std::min<std::int64_t>(
                                           events.ghost_points, std::numeric_limits<int>::max())));
    }
    if (events.bite && goal_is_ghosts(level)) dots += weights_.quarry / bites_for_a_ghost;
    if (events.cleared) {
        std::optional<Tile> const shaft = shaft_taken(state, level.maze());
        dots += shaft && !is_among_best_shafts(level, *shaft) ? -lesser_shaft_in_dots
                                                              : weights_.clearing;
    }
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
