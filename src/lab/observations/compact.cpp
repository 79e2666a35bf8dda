#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/lab/observation.hpp"
#include "ghostreef/lab/path_table.hpp"
#include "observations/shares.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <new>

namespace ghostreef {
namespace {

/// By direction.
using ByWay = std::array<float, 4>;

/// The observation, in its order. `compact_names` follows it.
struct Compact {
    ByWay open;
    ByWay heading;
    ByWay pearl_beside;
    ByWay to_pearl;
    ByWay flare;
    ByWay salvage;
    ByWay goal;
    ByWay ghost_coming;
    ByWay ghost_leaving;
    ByWay prey;

    struct OfGhost {
        float danger;
        float prey;
        float x;
        float y;
    };
    std::array<OfGhost, max_ghosts> ghosts;

    float pearl;
    float progress;
    float lives;
    float fright;
    float sonar;
    float air;
    float lamp;
    float is_hunter;
};

/// A bit for each direction, as four numbers.
constexpr std::array<ByWay, 16> way_flags = [] {
    std::array<ByWay, 16> flags{};
    for (unsigned bits = 0; bits < flags.size(); ++bits) {
        for (unsigned way = 0; way < 4; ++way)
            flags[bits][way] = static_cast<float>(bits >> way & 1U);
    }
    return flags;
}();

/// By steps: 1 on the spot, a half at four, and 0 with no way.
constexpr std::array<float, max_walkable> nearness = [] {
    std::array<float, max_walkable> values{};
    for (std::size_t steps = 0; steps + 1 < values.size(); ++steps)
        values[steps] = 4 / static_cast<float>(4 + steps);
    return values;
}();

/// Its nearness, in each direction that leads there.
ByWay towards(Way way) {
    ByWay values = way_flags[way.exits()];
    for (float& value : values) value *= nearness[way.steps()];
    return values;
}

/// By exit, the way from the tile beyond it.
using Onward = std::array<Way, 4>;

ByWay nearness_of(Onward const& onward) {
    ByWay values{};
    for (std::size_t exit = 0; exit < values.size(); ++exit)
        values[exit] = nearness[onward[exit].steps()];
    return values;
}

Way nearest_pearl(PathTable const& paths, PathTable::Row const& row, DotSet const& left) {
    for (int const tile : row.near_pearls) {
        if (left.contains(tile)) return row.to[tile];
    }
    Way best;
    for (std::size_t word = 0; word * 64 < row.to.size(); ++word) {
        for (auto bits = left.words()[word] & paths.pearls.words()[word]; bits != 0;
             bits &= bits - 1) {
            Way const way = row.to[word * 64 + std::countr_zero(bits)];
            if (way.steps() > 0 && way.steps() < best.steps()) best = way;
        }
    }
    return best;
}

float progress_of(State const& state, Maze const& maze) {
    return maze.map.goal.kind == Goal::Kind::dots
               ? share(maze.dots - state.dots_left, std::max(maze.dots, 1))
               : share(state.goal_progress, std::max(goal_target(maze), 1));
}

class CompactWriter {
public:
    CompactWriter(TurnGame const& game, int seat, Compact& out)
        : out_(out), state_(game.state()), level_(game.level()), paths_(game.paths()),
          maze_(paths_.maze()), own_(game.viewpoint(seat)), here_(maze_.number(own_.tile)),
          row_(paths_.from(here_)) {}

    void write(int seat) {
        out_.ghosts = {};
        note_exits();
        note_prizes();
        out_.is_hunter = static_cast<float>(own_.ghost || (seat >= 0 && state_.is_hunter(seat)));
        out_.goal = towards(way_to_goal(seat));
        for (Ghost const& ghost : state_.life.ghosts()) note_ghost(ghost);
        out_.ghost_coming = nearness_of(dangers_[0]);
        out_.ghost_leaving = nearness_of(dangers_[1]);
        out_.prey = nearness_of(prey_);
        Life const& life = state_.life;
        out_.progress = progress_of(state_, maze_);
        out_.lives = share(state_.lives, 5);
        out_.fright = timer_share(life.fright);
        out_.sonar = timer_share(life.sonar);
        out_.air = timer_share(life.air);
        out_.lamp = lamp_share(life.lamp);
    }

private:
    void note_exits() {
        // It stands for a wall, which spares branches that cannot be predicted.
        static std::array<Way, max_walkable> const nowhere{};
        out_.heading = way_flags[1U << index_of(own_.heading)];
        unsigned open = 0;
        unsigned pearls = 0;
        for (Direction const exit : all_directions) {
            int const way = index_of(exit);
            int const next = maze_.graph.next(here_, exit);
            bool const leads_on = next != Graph::nowhere;
            int const tile = leads_on ? next : here_;
            Way const* const row = paths_.from(tile).to.data();
            beside_[way] = leads_on ? row : nowhere.data();
            open |= unsigned{own_.exits.contains(exit)} << way;
            pearls |= unsigned{state_.dots.contains(tile)} << way;
        }
        out_.open = way_flags[open];
        out_.pearl_beside = way_flags[open & pearls];
    }

    void note_prizes() {
        Way const pearl = nearest_pearl(paths_, row_, state_.dots);
        out_.to_pearl = way_flags[pearl.exists() ? pearl.exits() : 0];
        out_.pearl = nearness[pearl.steps()];
        out_.flare = towards(nearest_left(paths_.flares));
        out_.salvage =
            towards(state_.life.bonus > 0 ? way_to(maze_.bonus.first) : nearest_left(paths_.buoys));
    }

    /// The diver for a hunter, a mate that waits for rescue, or else a key or an open shaft.
    [[nodiscard]] Way way_to_goal(int seat) const {
        if (out_.is_hunter > 0) return way_to(state_.life.player.tile());
        Player const& mate = state_.life.submarine(seat == 1 ? 0 : 1);
        if (state_.has_mate() && mate.disabled > 0) return way_to(mate.tile());
        Way best = nearest_left(paths_.keys);
        if (!shafts_are_open(state_, maze_)) return best;
        for (Tile const shaft : maze_.shafts) best.take_if_shorter(way_to(shaft));
        return best;
    }

    [[nodiscard]] Way nearest_left(std::vector<int> const& tiles) const {
        Way best;
        for (int const tile : tiles)
            best.take_if_shorter(row_.to[tile].only_if(state_.dots.contains(tile)));
        return best;
    }

    void note_ghost(Ghost const& ghost) {
        bool const is_out = ghost.house_state == HouseState::roaming;
        if ((!is_out && ghost.house_state != HouseState::leaving) || ghost.mode == GhostMode::eaten)
            return;
        Tile const tile = is_out || !maze_.house ? ghost.tile() : maze_.house->doorstep.first;
        int const number = maze_.number(tile);
        float const near = nearness[row_.to[number].steps()];
        if (Compact::OfGhost& shown = out_.ghosts[ghost.role];
            near > shown.danger + shown.prey) { // Of twins.
            constexpr int sight = 16;
            auto const gap = [&](int tiles) {
                return static_cast<float>(std::clamp(tiles, -sight, sight)) / sight;
            };
            shown = {near * static_cast<float>(ghost.is_deadly()),
                     near * static_cast<float>(ghost.afraid), gap(tile.x - own_.tile.x),
                     gap(tile.y - own_.tile.y)};
        }
        if (ghost.slot == own_.ghost || (ghost.stun > 0 && !ghost.afraid)) return;
        bool const leaves = is_leaving(number, ghost.heading);
        note_by_each_exit(ghost.afraid ? prey_ : dangers_[unsigned{is_out} & unsigned{leaves}],
                          number);
        if (level_.is_plain()) return;
        for (Tile const piece : BodyTiles{level_, ghost})
            note_by_each_exit(ghost.afraid ? prey_ : dangers_[1], maze_.number(piece));
    }

    [[nodiscard]] bool is_leaving(int tile, Direction heading) const {
        auto const steps_to = [&](int other) {
            return row_.to[other == Graph::nowhere ? tile : other].steps();
        };
        return steps_to(maze_.graph.previous(tile, heading)) <
               steps_to(maze_.graph.next(tile, heading));
    }

    /// Also by an exit that is not the shortest way, since a ghost may come round by it.
    void note_by_each_exit(Onward& nearest, int tile) const {
        // One on this very tile is in every way.
        constexpr std::array<unsigned, 4> backwards{4, 8, 1, 2};
        for (unsigned way = 0; way < nearest.size(); ++way) {
            Way const onward = beside_[way][tile];
            nearest[way].take_if_shorter(
                onward.only_if(onward.exits() != (tile == here_ ? 16 : backwards[way])));
        }
    }

    [[nodiscard]] Way way_to(Tile tile) const { return row_.to[maze_.number(tile)]; }

    Compact& out_;
    State const& state_;
    Level const& level_;
    PathTable const& paths_;
    Maze const& maze_;
    Choice own_;
    int here_;
    PathTable::Row const& row_;
    std::array<Way const*, 4> beside_{};
    std::array<Onward, 2> dangers_{}; ///< Coming, and leaving.
    Onward prey_{};
};

} // namespace

std::vector<std::string> compact_names() {
    std::vector<std::string> names;
    for (char const* const what : {"open", "heading", "pearl_beside", "to_pearl", "flare",
                                   "salvage", "goal", "ghost_coming", "ghost_leaving", "prey"}) {
        for (std::string_view const way : direction_names)
            names.push_back(fmt::format("{}_{}", what, way));
    }
    for (int role = 0; role < max_ghosts; ++role) {
        for (char const* const what : {"danger", "prey", "x", "y"})
            names.push_back(fmt::format("ghost_{}_{}", role, what));
    }
    names.insert(names.end(),
                 {"pearl", "progress", "lives", "fright", "sonar", "air", "lamp", "is_hunter"});
    return names;
}

void write_compact(TurnGame const& game, int seat, void* out) {
    CompactWriter{game, seat, *new (out) Compact}.write(seat);
}

} // namespace ghostreef
