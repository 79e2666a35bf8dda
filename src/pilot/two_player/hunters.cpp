#include "two_player/hunters.hpp"

#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/steering.hpp"
#include "ghostreef/search/breadth_first.hpp"
#include "two_player/other_seat.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace ghostreef {
namespace {

constexpr Ticks never_there = std::numeric_limits<Ticks>::max();

/// By room alone a ghost would patrol the middle of the maze and never close in.
constexpr int tiles_per_tick_away = 2;
constexpr Ticks longest_approach = 60 * ticks_per_second;

/// Room with dots in it is the room that the diver wants.
constexpr int tiles_per_dot = 2;

DirectionSet only(Direction exit) {
    DirectionSet exits;
    exits.insert(exit);
    return exits;
}

/// The best that a hunter can do with one ghost.
struct HunterPlan {
    Direction exit = Direction::up; ///< From the next junction.
    int cost = 0;                   ///< In tiles of room. Those of deadly ghosts can be compared.
};

/// How the ghosts hem the diver in. Its *room* is all that it can reach before any deadly ghost.
class EscapeArea {
public:
    /// It keeps both by reference.
    EscapeArea(State const& state, Level const& level)
        : state_(state), level_(level), maze_(level.maze(state)),
          divers_steps_(
              maze_.graph.steps_from(maze_.number(tile_of_choice(state.life.player, maze_)))) {
        for (Ghost const& ghost : state.life.ghosts()) {
            if (can_be_steered(ghost) && ghost.is_deadly())
                unsteered_[ghost.slot] = unsteered_arrivals(ghost);
        }
    }

    /// For a deadly ghost the exit that leaves the diver least room and time, while the others
    /// go their usual ways. For a frightened one, the exit that leaves itself most.
    [[nodiscard]] HunterPlan best_for(Ghost const& ghost) const {
        Junction const junction = junction_ahead(ghost);
        HunterPlan best{junction.heading, std::numeric_limits<int>::max()};
        for (Direction const exit : all_directions) {
            if (!junction.exits.contains(exit)) continue;
            Arrivals const own = arrivals(ghost, {junction.tile, junction.heading, only(exit)});
            int const cost = ghost.afraid ? cost_of_flight(own) : cost_of_attack(ghost, own);
            if (cost < best.cost) best = {exit, cost};
        }
        return best;
    }

    [[nodiscard]] int divers_steps_to(Ghost const& ghost) const {
        int const steps = divers_steps_[maze_.number(ghost.tile())];
        return steps == unreachable ? no_way : steps;
    }

private:
    /// For each tile, the ticks in which a ghost can be there.
    using Arrivals = std::vector<Ticks>;

    struct Junction {
        Tile tile;
        Direction heading = Direction::up;
        DirectionSet exits;
    };

    [[nodiscard]] Junction junction_ahead(Ghost const& ghost) const {
        Aim const aim = aim_of(state_, level_, ghost);
        Tile tile = tile_of_choice(ghost, maze_);
        Direction heading = ghost.heading;
        DirectionSet exits = allowed_exits(maze_, aim, tile, heading);
        // A ring has no junction.
        for (int steps = 0; exits.size() == 1 && steps < maze_.walkable_count(); ++steps) {
            heading = exits[0];
            tile = maze_.neighbour(tile, heading);
            exits = allowed_exits(maze_, aim, tile, heading);
        }
        return {tile, heading, exits};
    }

    /// For a ghost that takes one of the junction's exits, and is free from there on.
    [[nodiscard]] Arrivals arrivals(Ghost const& ghost, Junction junction) const {
        auto const place = [](int tile, Direction heading) { return tile * 4 + index_of(heading); };
        int const bound_place = place(maze_.number(junction.tile), junction.heading);
        auto const for_each_next = [&](int from, auto const& visit) {
            DirectionSet const exits =
                from == bound_place
                    ? junction.exits
                    : maze_.onward_exits(maze_.walkable[from / 4], all_directions[from % 4]);
            for (Direction const exit : all_directions) {
                if (exits.contains(exit)) visit(place(maze_.graph.next(from / 4, exit), exit));
            }
        };
        std::vector<int> const steps =
            steps_from(place(maze_.number(tile_of_choice(ghost, maze_)), ghost.heading),
                       maze_.walkable_count() * 4, for_each_next);

        // A tunnel slows it only for a while.
        Difficulty const& difficulty = level_.difficulty();
        Units const speed =
            std::max(ghost_speed(state_, level_, ghost),
                     ghost.afraid ? difficulty.fright_ghost_speed : difficulty.ghost_speed);
        Arrivals soonest(maze_.walkable.size(), never_there);
        for (std::size_t at = 0; at < steps.size(); ++at) {
            if (steps[at] == unreachable) continue;
            Ticks const ticks = (distance_to_choice(ghost) + steps[at] * tile_units) / speed;
            soonest[at / 4] =
                std::min(soonest[at / 4], std::max<Ticks>(state_.life.sonar, ghost.stun) + ticks);
        }
        return soonest;
    }

    [[nodiscard]] Arrivals unsteered_arrivals(Ghost const& ghost) const {
        Junction junction = junction_ahead(ghost);
        if (Aim const aim = aim_of(state_, level_, ghost); aim.target) {
            junction.exits = only(best_exit(level_.board(state_), aim.steering, junction.tile,
                                            junction.exits, *aim.target));
        }
        return arrivals(ghost, junction);
    }

    [[nodiscard]] bool diver_is_first(int tile, Ticks ghosts_arrival) const {
        Units const speed = level_.player_speed(state_.life);
        int const steps = divers_steps_[tile];
        return steps != unreachable && steps * tile_units / speed < ghosts_arrival;
    }

    [[nodiscard]] int cost_of_attack(Ghost const& ghost, Arrivals const& own) const {
        Arrivals soonest = own;
        for (Ghost const& other : state_.life.ghosts()) {
            if (other.slot == ghost.slot || unsteered_[other.slot].empty()) continue;
            std::ranges::transform(soonest, unsteered_[other.slot], soonest.begin(),
                                   [](Ticks a, Ticks b) { return std::min(a, b); });
        }
        auto const for_each_safe = [&](int from, auto const& visit) {
            for (Direction const exit : all_directions) {
                int const next = maze_.graph.next(from, exit);
                if (next != Graph::nowhere && diver_is_first(next, soonest[next])) visit(next);
            }
        };
        int const diver = maze_.number(state_.life.player.tile());
        std::vector<int> const room = steps_from(diver, maze_.walkable_count(), for_each_safe);
        int cost = std::min(own[diver], longest_approach) * tiles_per_tick_away;
        for (int tile = 0; tile < maze_.walkable_count(); ++tile) {
            if (room[tile] != unreachable) cost += state_.dots.contains(tile) ? tiles_per_dot : 1;
        }
        return cost;
    }

    [[nodiscard]] int cost_of_flight(Arrivals const& own) const {
        int cost = 0;
        for (int tile = 0; tile < maze_.walkable_count(); ++tile) {
            if (diver_is_first(tile, own[tile])) ++cost;
        }
        return cost;
    }

    State const& state_;
    Level const& level_;
    Maze const& maze_;
    std::vector<int> divers_steps_;
    std::array<Arrivals, max_ghosts> unsteered_; ///< By slot. Empty for one that is no threat.
};

// A person's pace. One that swapped in every tick could steer all the ghosts at once.
constexpr Ticks ticks_per_look_round = ticks_per_second;
constexpr Ticks ticks_per_swap = 10;

// By how much another ghost must be better placed: in a `HunterPlan`'s cost, or if it is frightened
// in steps from the diver.
constexpr int cost_worth_a_swap = 15;
constexpr int steps_worth_a_swap = 4;

Ghost const& steered_ghost(Life const& life) {
    return life.ghost_slots[life.ghost_control.slot.value_or(0)];
}

DirectionSet next_exits(Ghost const& ghost, Maze const& maze) {
    return maze.onward_exits(tile_of_choice(ghost, maze), ghost.heading);
}

/// The slot of the deadly ghost that can do most, or else of the one that is in most danger.
std::uint8_t best_placed(State const& state, Level const& level) {
    EscapeArea const escape_area{state, level};
    auto const rank = [&](Ghost const& ghost) {
        int const swaps = is_steered(state.life, ghost) ? 0 : 1;
        if (!can_be_steered(ghost)) return std::pair{2, 0};
        if (ghost.afraid)
            return std::pair{1, escape_area.divers_steps_to(ghost) + swaps * steps_worth_a_swap};
        return std::pair{0, escape_area.best_for(ghost).cost + swaps * cost_worth_a_swap};
    };
    std::vector<std::pair<int, int>> ranks;
    for (Ghost const& ghost : state.life.ghosts()) ranks.push_back(rank(ghost));
    return static_cast<std::uint8_t>(std::ranges::min_element(ranks) - ranks.begin());
}

/// Takes a random exit at each junction.
class RandomHunter final : public Pilot {
public:
    explicit RandomHunter(std::uint64_t seed) : random_{Random{~seed}.next()} {}

    Input next_input(State const& state, Level const& level) override {
        DirectionSet const exits = next_exits(steered_ghost(state.life), level.maze(state));
        return {.held = {exits[random_.below(exits.size())]}};
    }

private:
    Random random_;
};

/// Takes the shortest way to the diver, or under a flare another.
class PursuingHunter final : public Pilot {
public:
    Input next_input(State const& state, Level const& level) override {
        Ghost const& ghost = steered_ghost(state.life);
        Direction const towards = way_to_diver(state, level, ghost);
        if (!ghost.afraid) return {.held = {towards}};
        return {.held = {next_exits(ghost, level.maze(state)).avoiding(towards)[0]}};
    }
};

/// Cuts the diver off, with whichever ghost is best placed for it.
class CuttingHunter final : public Pilot {
public:
    Input next_input(State const& state, Level const& level) override {
        Ghost const& ghost = steered_ghost(state.life);
        Input input{.swap = presses_swap(state, level)};
        bool const may_choose_now = distance_to_choice(ghost) < max_ghost_move &&
                                    next_exits(ghost, level.maze(state)).size() > 1;
        if (may_choose_now) input.held = {EscapeArea{state, level}.best_for(ghost).exit};
        return input;
    }

private:
    bool presses_swap(State const& state, Level const& level) {
        if (state.tick % ticks_per_look_round == 0) wanted_ = best_placed(state, level);
        auto const is_still_wanted = [&](Ghost const& ghost) {
            return wanted_ == ghost.slot && can_be_steered(ghost) && !is_steered(state.life, ghost);
        };
        if (std::ranges::none_of(state.life.ghosts(), is_still_wanted)) wanted_.reset();
        return wanted_ && state.tick % ticks_per_swap == 0;
    }

    std::optional<std::uint8_t> wanted_; ///< The slot of the ghost that it is swapping to.
};

} // namespace

std::unique_ptr<Pilot> make_hunter(PilotName name, std::uint64_t seed) {
    if (name == PilotName::random) return std::make_unique<RandomHunter>(seed);
    if (name == PilotName::votes || name == PilotName::casual)
        return std::make_unique<PursuingHunter>();
    return std::make_unique<CuttingHunter>();
}

} // namespace ghostreef
