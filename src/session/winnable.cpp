#include "ghostreef/session/winnable.hpp"

#include "ghostreef/game/goal.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/routing/tour_bounds.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

constexpr std::int64_t divided_up(std::int64_t whole, std::int64_t part) {
    return (whole + part - 1) / part;
}

constexpr std::int64_t whole_seconds(std::int64_t ticks) {
    return divided_up(ticks, ticks_per_second);
}

int prey_in(Maze const& maze, PlayTerms const& terms) {
    Rules const& rules = *terms.rules.values;
    return static_cast<int>(
        std::ranges::count_if(line_up(maze, rules, terms.level),
                              [&](Role role) { return rules.cast[role].fears_flare; }));
}

/// The bounds know nothing of fittings that shorten the way, or bring flares or points.
bool has_fittings_beyond_bounds(Maze const& maze, PlayTerms const& terms) {
    Gear const gear{maze.map, terms.rules.values->fittings};
    return gear.traits() != Traits{} ||
           std::ranges::any_of(gear.fittings(), [](Fitting const* fitting) {
               return fitting->action && (fitting->action->does == FittingEffect::dash ||
                                          fitting->action->does == FittingEffect::drill ||
                                          fitting->action->does == FittingEffect::flare);
           });
}

/// A game in which all goes the player's way.
class BestCase {
public:
    BestCase(Maze const& maze, PlayTerms const& terms, bool is_crew)
        : maze_(maze), rules_(*terms.rules.values), difficulty_(rules_.difficulty(terms.level)),
          air_(std::int64_t{maze.map.air} * ticks_per_second), prey_(prey_in(maze, terms)),
          submarines_(is_crew ? 2 : 1), hulls_(terms.lives.value_or(rules_.lives)) {
        std::array const starts{maze.player_start, maze.second_start.value_or(maze.player_start)};
        tour_ = tour_bounds(maze, std::span{starts}.first(submarines_));
    }

    [[nodiscard]] std::int64_t dive_ticks() const {
        std::int64_t const play = play_ticks();
        std::int64_t const deaths =
            air_ == 0 ? 0 : std::max<std::int64_t>(divided_up(play, air_) - 1, 0);
        // The last tick of play is the first of dying.
        Ticks const restart = std::max(rules_.pauses.dying - 1, 0) + rules_.pauses.ready;
        return rules_.pauses.ready + play + deaths * restart;
    }

    /// The cause, if the air of all hulls cannot reach the goal.
    [[nodiscard]] std::optional<std::string> lack_of_air() const {
        int const air = maze_.map.air;
        std::int64_t const hulls = most_hulls();
        if (goal().kind == Goal::Kind::dots && ticks_to_cross(tour_.furthest_stop) > air_) {
            return tr("the way to the furthest pearl or key needs {} s of air or more, and a hull "
                      "has {} s; raise 'air'",
                      whole_seconds(ticks_to_cross(tour_.furthest_stop)), air);
        }
        if (goal().kind == Goal::Kind::exit && ticks_to_cross(tiles_to_a_shaft()) > air_) {
            return tr("the way to the nearest shaft needs {} s of air or more, and a hull has {} "
                      "s; raise 'air'",
                      whole_seconds(ticks_to_cross(tiles_to_a_shaft())), air);
        }
        if (goal().kind != Goal::Kind::ghosts) {
            if (play_ticks() <= hulls * air_) return std::nullopt;
            return tr("the goal '{}' needs {} s of air or more, and all the hulls have {} s; raise "
                      "'air', or give more hulls",
                      goal_text(goal()), whole_seconds(play_ticks()), hulls * air);
        }
        std::int64_t const left = air_ - ticks_to_cross(tour_.nearest_flare);
        std::int64_t const bursts =
            left < 0 ? 0 : hulls * (1 + left / flare_wait()) * bursts_for_all_flares();
        if (bursts >= goal().count) return std::nullopt;
        return tr("the goal '{}' is out of reach: the air of all the hulls is enough to burst {} "
                  "at most; raise 'air', or give more hulls",
                  goal_text(goal()), bursts);
    }

private:
    /// As `power_dot_wait` gives it.
    [[nodiscard]] Ticks flare_wait() const {
        return std::max(difficulty_.fright, shortest_goal_fright) + wait_after_fright;
    }

    [[nodiscard]] Goal goal() const { return maze_.map.goal; }

    [[nodiscard]] std::int64_t bursts_for_all_flares() const {
        return std::int64_t{maze_.power_dots} * prey_;
    }

    /// Two fewer than the steps: a shaft is reached at its edge, and a start may lie between two
    /// tiles.
    [[nodiscard]] int tiles_to_a_shaft() const {
        int nearest = max_walkable;
        for (Spot const start :
             {maze_.player_start, submarines_ > 1 ? maze_.second_start.value_or(maze_.player_start)
                                                  : maze_.player_start}) {
            std::vector<int> const steps = maze_.graph.steps_from(maze_.number(start.first));
            for (Tile const shaft : maze_.shafts) {
                if (steps[maze_.number(shaft)] != unreachable)
                    nearest = std::min(nearest, steps[maze_.number(shaft)]);
            }
        }
        return std::max(nearest - 2, 0);
    }

    /// A late turn and a queued one each win a part of a tile.
    [[nodiscard]] std::int64_t ticks_to_cross(int tiles) const {
        Units speed = difficulty_.player_speed;
        if (maze_.power_dots > 0) speed = std::max(speed, difficulty_.fright_player_speed);
        if (maze_.has_currents) speed = on_current(speed);
        Units const length =
            std::max(tile_units - rules_.player.late_turn - rules_.player.turn_gain, 0);
        return std::int64_t{tiles} * length / speed;
    }

    [[nodiscard]] std::int64_t play_ticks() const {
        if (goal().kind == Goal::Kind::survive) return goal_target(maze_);
        if (goal().kind == Goal::Kind::exit)
            return ticks_to_cross(
                std::max(tiles_to_a_shaft(), goal_target(maze_) / submarines_ - 1));
        if (goal().kind == Goal::Kind::dots) {
            int const tiles = tour_.in_trips(most_hulls() * submarines_);
            return ticks_to_cross(std::max(tiles / submarines_, tour_.furthest_stop));
        }
        // Flares come back after their wait, or with the next hull.
        std::int64_t const rounds =
            divided_up(goal().count, std::max<std::int64_t>(bursts_for_all_flares(), 1));
        std::int64_t const first = ticks_to_cross(tour_.nearest_flare);
        return first + (rounds - 1) * std::min<std::int64_t>(flare_wait(), first);
    }

    [[nodiscard]] int most_hulls() const { return hulls_ + int{may_win_a_hull()}; }

    [[nodiscard]] bool may_win_a_hull() const {
        Rules::Points const& points = rules_.points;
        if (points.extra_life == 0) return false;
        // Its flares come back, and a tail or a last dot has points of its own.
        if (goal().kind == Goal::Kind::ghosts || points.last_dot > 0 ||
            std::ranges::any_of(rules_.cast, [](Character const& row) { return row.length > 0; }))
            return true;
        std::int64_t flare = points.power_dot;
        for (int burst = 0; burst < prey_; ++burst)
            flare += points.ghosts[std::min<std::size_t>(burst, points.ghosts.size() - 1)];
        return std::int64_t{maze_.dots - maze_.power_dots} * points.dot + maze_.power_dots * flare +
                   std::ssize(rules_.bonus.after_dots) * std::int64_t{difficulty_.bonus_points} >=
               points.extra_life / (maze_.map.lamp.empty() ? 1 : 1 + Lamp::steps);
    }

    Maze const& maze_;
    Rules const& rules_;
    Difficulty const& difficulty_;
    std::int64_t air_;
    int prey_;
    int submarines_;
    int hulls_;
    TourBounds tour_;
};

} // namespace

std::int64_t fewest_dive_ticks(Maze const& maze, PlayTerms const& terms) {
    return BestCase{maze, terms, maze.second_start.has_value()}.dive_ticks();
}

std::optional<Problem> check_winnable(CheckedMap const& checked, PlayTerms const& terms) {
    Maze const& maze = checked.maze;
    if (!checked.ok() || maze.is_puzzle) return std::nullopt;
    if (maze.map.goal.kind == Goal::Kind::ghosts && prey_in(maze, terms) == 0) {
        return Problem{
            Severity::error, checked.goal_key,
            tr("the goal '{}' needs a ghost that fears a flare, and none plays at depth {} "
               "of these rules; name one in a 'ghosts' line, or play it deeper",
               goal_text(maze.map.goal), terms.level)};
    }
    if (maze.map.air == 0 || has_fittings_beyond_bounds(maze, terms)) return std::nullopt;
    std::optional<std::string> const alone = BestCase{maze, terms, false}.lack_of_air();
    if (!alone) return std::nullopt;
    // A second start shows that it is meant for a crew.
    if (maze.second_start && !BestCase{maze, terms, true}.lack_of_air())
        return Problem{Severity::warning, checked.air_key,
                       tr("only a crew can win: alone, {}", *alone)};
    return Problem{Severity::error, checked.air_key, *alone};
}

void add_doubt_of_winning(CheckedMap& checked, PlayTerms const& terms) {
    if (std::optional<Problem> doubt = check_winnable(checked, terms)) {
        doubt->severity = Severity::warning;
        checked.problems.push_back(*std::move(doubt));
    }
}

std::optional<Problem> check_par(Maze const& maze, PlayTerms const& terms) {
    if (!terms.par_seconds || has_fittings_beyond_bounds(maze, terms)) return std::nullopt;
    std::int64_t const fewest = whole_seconds(fewest_dive_ticks(maze, terms));
    if (*terms.par_seconds >= fewest) return std::nullopt;
    return Problem{
        Severity::warning,
        {},
        tr("nobody can meet the par of {} s; with the wait at the start, it must be {} s or more",
           *terms.par_seconds, fewest)};
}

} // namespace ghostreef
