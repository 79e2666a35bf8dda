#include "ghostreef/game/shoal.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/steering.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <limits>
#include <optional>
#include <span>

namespace ghostreef {
namespace {

/// A corridor by which the submarine could flee.
struct Escape {
    Tile from;
    Direction exit = Direction::up;
    Leg leg;
    Leg back;      ///< That of one who comes the other way, as it reaches `from`.
    int steps = 0; ///< From the submarine to its end.
};

/// The escapes from a tile, the nearest first. A tie goes by where they start, in reading order,
/// and then up, left, down, right.
class Escapes {
public:
    Escapes(Maze const& maze, Corridors const& corridors, Tile submarine)
        : maze_(maze), corridors_(corridors) {
        Leg const here = corridors.ahead(submarine, Direction::up);
        if (here.junction != Graph::nowhere && here.steps == 0) is_open_[here.junction] = true;
        add(submarine, maze.exits(submarine), 0);
    }

    /// None leads to a junction that is open already.
    std::optional<Escape> take_nearest() {
        while (count_ > 0) {
            Key const key = take_least();
            Tile const from = maze_.walkable[key / 4 % max_walkable];
            Direction const exit = all_directions[key % 4];
            Leg const leg = corridors_.beyond(from, exit);
            if (is_open_[leg.junction]) continue;
            bool const is_one_way =
                maze_.graph.previous(maze_.number(from), opposite(exit)) == Graph::nowhere;
            Leg const back = is_one_way ? Leg{} : corridors_.ahead(from, opposite(exit));
            return Escape{from, exit, leg, back, static_cast<int>(key / 4 / max_walkable)};
        }
        return std::nullopt;
    }

    /// The submarine can get through, so the corridors beyond are escapes too.
    void leave_open(Escape const& escape) {
        if (opened_ == most_open_junctions) return;
        ++opened_;
        is_open_[escape.leg.junction] = true;
        Tile const junction = corridors_.tile_of(escape.leg.junction);
        DirectionSet onward = maze_.exits(junction);
        onward.erase(opposite(escape.leg.arrival));
        add(junction, onward, escape.steps);
    }

private:
    /// An escape's steps, tile and exit in one number, so that one comparison also breaks the ties.
    using Key = std::uint32_t;

    void add(Tile from, DirectionSet exits, int steps_so_far) {
        for (; !exits.empty(); exits.erase(exits[0])) {
            int const steps = steps_so_far + corridors_.beyond(from, exits[0]).steps;
            keys_[count_++] = (steps * max_walkable + maze_.number(from)) * 4 + index_of(exits[0]);
        }
    }

    /// A heap is slower for so few, since its branches cannot be predicted.
    Key take_least() {
        Key least = keys_[--count_];
        for (Key& key : std::span{keys_}.first(count_)) {
            Key const lesser = std::min(key, least);
            key = std::max(key, least);
            least = lesser;
        }
        return least;
    }

    Maze const& maze_;
    Corridors const& corridors_;
    std::array<Key, 4 * (1 + most_open_junctions)> keys_;
    int count_ = 0;
    std::bitset<max_walkable> is_open_;
    int opened_ = 0;
};

/// Shares out the escapes of one submarine among the ghosts that hunt it, a knot at a time.
class NetMaker {
public:
    NetMaker(State const& state, Level const& level, int seat)
        : state_(state), level_(level), seat_(seat), maze_(level.maze(state)),
          corridors_(level.board(state).corridors()),
          escapes_(maze_, corridors_, state.life.submarine(seat).tile()) {}

    /// It joins if it is in the shoal and after this submarine. A tie goes to the first to join.
    void invite(Ghost const& ghost) {
        if (!swims_in_shoal(state_, level_, ghost) || hunted_seat(state_, level_, ghost) != seat_)
            return;
        Leg const leg = corridors_.ahead(tile_of_choice(ghost, maze_), ghost.heading);
        if (leg.junction == Graph::nowhere) return;
        Units const stride =
            tile_units * ghost_speed(state_, level_, ghost) / level_.player_speed(state_.life);
        free_[free_count_++] = {ghost.slot, leg, distance_to_choice(ghost), stride};
    }

    /// None once the ghosts or the escapes have run out.
    std::optional<Knot> tie_next_knot() {
        while (free_count_ > 0) {
            std::optional<Escape> const escape = escapes_.take_nearest();
            if (!escape) break;
            if (std::optional<std::uint8_t> const slot = send_nearest(*escape))
                return Knot{*slot, escape->from, escape->exit,
                            corridors_.tile_of(escape->leg.junction)};
            escapes_.leave_open(*escape);
        }
        return std::nullopt;
    }

private:
    struct Member {
        std::uint8_t slot;
        Leg leg;
        Units before_leg; ///< To the centre where that begins.
        Units stride;     ///< How far it swims while the submarine takes a step.
    };

    static constexpr Units too_far = std::numeric_limits<Units>::max();

    /// How far it must swim to close the escape, if it can in time.
    [[nodiscard]] Units way_to_close(Member const& member, Escape const& escape) const {
        // One that is coming down the corridor has closed it already.
        if (member.leg.ends_like(escape.back) && member.leg.steps >= escape.back.steps) return -1;

        // It stops short of `no_way`, or a junction that is out of reach could seem within it.
        auto const range = static_cast<Units>(std::min<std::int64_t>(
            std::int64_t{escape.steps} * member.stride, Units{no_way - 1} * tile_units));
        int const steps =
            corridors_.ghost_steps(member.leg, escape.leg.junction, range / tile_units);
        Units const way = member.before_leg + steps * tile_units;
        return way <= range ? way : too_far;
    }

    /// Returns the slot of the one that it sent, which is then no longer free.
    std::optional<std::uint8_t> send_nearest(Escape const& escape) {
        int nearest = 0;
        Units shortest = too_far;
        for (int index = 0; index < free_count_; ++index) {
            Units const way = way_to_close(free_[index], escape);
            if (way < shortest) nearest = index;
            shortest = std::min(shortest, way);
        }
        if (shortest == too_far) return std::nullopt;
        std::uint8_t const slot = free_[nearest].slot;
        std::shift_left(free_.begin() + nearest, free_.begin() + free_count_, 1);
        --free_count_;
        return slot;
    }

    State const& state_;
    Level const& level_;
    int seat_;
    Maze const& maze_;
    Corridors const& corridors_;
    Escapes escapes_;
    std::array<Member, max_ghosts> free_;
    int free_count_ = 0;
};

/// The junction until the ghost must choose its way on from there, and then the corridor's mouth.
Tile next_stop(Board const& board, Ghost const& ghost, Knot const& knot) {
    Maze const& maze = board.maze;
    if (tile_of_choice(ghost, maze) != knot.junction) return knot.junction;
    Direction const arrival = board.corridors().beyond(knot.from, knot.exit).arrival;
    Direction const inward = opposite(arrival);
    return maze.exits(knot.junction).contains(inward) ? maze.neighbour(knot.junction, inward)
                                                      : knot.from;
}

} // namespace

bool swims_in_shoal(State const& state, Level const& level, Ghost const& ghost) {
    return ghost.house_state == HouseState::roaming && ghost.is_deadly() &&
           !is_steered(state.life, ghost) && state.life.decoy.left == 0 &&
           target_of(state, level, ghost).kind == Target::Kind::shoal;
}

std::vector<Knot> shoal_net(State const& state, Level const& level) {
    auto const is_in_shoal = [&](Ghost const& ghost) {
        return swims_in_shoal(state, level, ghost);
    };
    std::vector<Knot> net;
    // Other rules must not pay for the corridors.
    if (std::ranges::none_of(state.life.ghosts(), is_in_shoal)) return net;
    for (int seat = 0; seat < submarine_count(state); ++seat) {
        NetMaker maker{state, level, seat};
        for (Ghost const& ghost : state.life.ghosts()) maker.invite(ghost);
        while (std::optional<Knot> const knot = maker.tie_next_knot()) net.push_back(*knot);
    }
    return net;
}

Tile shoal_target(State const& state, Level const& level, Ghost const& ghost, int seat) {
    NetMaker maker{state, level, seat};
    for (Ghost const& other : state.life.ghosts())
        maker.invite(other.slot == ghost.slot ? ghost : other);
    Tile const submarine = state.life.submarine(seat).tile();
    // If all made for junctions, they could go from one to the next for ever.
    std::optional<Knot> const nearest = maker.tie_next_knot();
    if (!nearest || nearest->slot == ghost.slot) return submarine;
    while (std::optional<Knot> const knot = maker.tie_next_knot()) {
        if (knot->slot == ghost.slot) return next_stop(level.board(state), ghost, *knot);
    }
    return submarine;
}

} // namespace ghostreef
