#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/lab/observation.hpp"
#include "ghostreef/lab/path_table.hpp"
#include "observations/shares.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>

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

/// 1 on the spot, a half at four steps, and next to 0 with no way.
float nearness(int steps) {
    return 4 / static_cast<float>(4 + steps);
}

void raise(ByWay& values, Way way) {
    float const near = nearness(way.steps());
    ByWay const& flags = way_flags[way.exits()];
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = std::max(values[i], near * flags[i]);
}

Way nearest_pearl(PathTable const& paths, PathTable::Row const& row, DotSet const& left) {
    for (int const tile : row.nearby) {
        if (left.contains(tile) && paths.pearls.contains(tile)) return row.to[tile];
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
    CompactWriter(TurnGame const& game, int seat)
        : state_(game.state()), level_(game.level()), paths_(game.paths()), maze_(paths_.maze()),
          own_(game.viewpoint(seat)), here_(maze_.number(own_.tile)), row_(paths_.from(here_)) {
        note_exits();
        note_prizes();
        note_other_seat(seat);
        for (Ghost const& ghost : state_.life.ghosts()) note_ghost(ghost);
        Life const& life = state_.life;
        values.progress = progress_of(state_, maze_);
        values.lives = share(state_.lives, 5);
        values.fright = timer_share(life.fright);
        values.sonar = timer_share(life.sonar);
        values.air = timer_share(life.air);
        values.lamp = lamp_share(life.lamp);
    }

    Compact values{};

private:
    void note_exits() {
        values.heading = way_flags[1U << index_of(own_.heading)];
        for (Direction const exit : all_directions) {
            int const way = index_of(exit);
            // A wall leads to the tile itself, which spares branches that cannot be predicted.
            int const next = maze_.graph.next(here_, exit);
            int const tile = next == Graph::nowhere ? here_ : next;
            beside_[way] = paths_.from(tile).to.data();
            is_open_[way] = static_cast<float>(tile != here_);
            values.open[way] = static_cast<float>(own_.exits.contains(exit));
            values.pearl_beside[way] =
                is_open_[way] * static_cast<float>(state_.dots.contains(tile));
        }
    }

    void note_prizes() {
        Way const pearl = nearest_pearl(paths_, row_, state_.dots);
        values.to_pearl = way_flags[pearl.exits()];
        values.pearl = nearness(pearl.steps());
        auto const note_left = [&](ByWay& ways, std::vector<int> const& tiles) {
            for (int const tile : tiles)
                raise(ways, state_.dots.contains(tile) ? row_.to[tile] : Way{});
        };
        note_left(values.flare, paths_.flares);
        note_left(values.goal, paths_.keys);
        note_left(values.salvage, paths_.buoys);
        if (state_.life.bonus > 0) raise(values.salvage, way_to(maze_.bonus.first));
        if (!shafts_are_open(state_, maze_)) return;
        for (Tile const shaft : maze_.shafts) raise(values.goal, way_to(shaft));
    }

    /// A hunter's goal is the diver, and a crew's the mate that waits for rescue.
    void note_other_seat(int seat) {
        if (own_.ghost || (seat >= 0 && state_.is_hunter(seat))) {
            values.is_hunter = 1;
            values.goal = {};
            raise(values.goal, way_to(state_.life.player.tile()));
        } else if (state_.has_mate()) {
            Player const& mate = state_.life.submarine(seat == 1 ? 0 : 1);
            if (mate.disabled > 0) raise(values.goal, way_to(mate.tile()));
        }
    }

    void note_ghost(Ghost const& ghost) {
        bool const is_out = ghost.house_state == HouseState::roaming;
        if ((!is_out && ghost.house_state != HouseState::leaving) || ghost.mode == GhostMode::eaten)
            return;
        Tile const tile = is_out || !maze_.house ? ghost.tile() : maze_.house->doorstep.first;
        int const number = maze_.number(tile);
        float const near = nearness(row_.to[number].steps());
        // Of twins, the nearer.
        if (Compact::OfGhost& shown = values.ghosts[ghost.role]; near > shown.danger + shown.prey) {
            constexpr float per_tile = 1.F / 16;
            auto const gap = [](int tiles) {
                return std::clamp(static_cast<float>(tiles) * per_tile, -1.F, 1.F);
            };
            shown = {ghost.is_deadly() ? near : 0, ghost.afraid ? near : 0,
                     gap(tile.x - own_.tile.x), gap(tile.y - own_.tile.y)};
        }
        if (ghost.slot == own_.ghost || (ghost.stun > 0 && !ghost.afraid)) return;
        ByWay& danger = is_out && is_leaving(number, ghost.heading) ? values.ghost_leaving
                                                                    : values.ghost_coming;
        raise_by_each_exit(ghost.afraid ? values.prey : danger, number);
        if (level_.is_plain()) return;
        for (Tile const piece : BodyTiles{level_, ghost})
            raise_by_each_exit(ghost.afraid ? values.prey : values.ghost_leaving,
                               maze_.number(piece));
    }

    [[nodiscard]] bool is_leaving(int tile, Direction heading) const {
        int const steps = row_.to[tile].steps();
        if (int const last = maze_.graph.previous(tile, heading); last != Graph::nowhere)
            return row_.to[last].steps() < steps;
        int const next = maze_.graph.next(tile, heading);
        return next != Graph::nowhere && row_.to[next].steps() > steps;
    }

    /// Also by an exit that is not the shortest way, since a ghost may come round by it.
    void raise_by_each_exit(ByWay& ways, int tile) const {
        for (unsigned way = 0; way < ways.size(); ++way) {
            Way const onward = beside_[way][tile];
            bool const only_back = onward.exits() == 1U << (way ^ 2U) && tile != here_;
            ways[way] = std::max(ways[way], is_open_[way] * static_cast<float>(!only_back) *
                                                nearness(onward.steps() + 1));
        }
    }

    [[nodiscard]] Way way_to(Tile tile) const { return row_.to[maze_.number(tile)]; }

    State const& state_;
    Level const& level_;
    PathTable const& paths_;
    Maze const& maze_;
    Choice own_;
    int here_;
    PathTable::Row const& row_;
    std::array<Way const*, 4> beside_{};
    ByWay is_open_{};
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

void write_compact(TurnGame const& game, int seat, float* out) {
    CompactWriter const writer{game, seat};
    std::memcpy(out, &writer.values, sizeof(Compact));
}

} // namespace ghostreef
