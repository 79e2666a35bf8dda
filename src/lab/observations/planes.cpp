#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/lab/observation.hpp"
#include "observations/shares.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Some are the first of four, one for each direction.
enum class Plane : std::uint8_t {
    walls = 0,
    gates = 1,
    kelp = 2,
    whirlpools = 3,
    exits = 4,
    pearls = 8,
    flares = 9,
    keys = 10,
    buoys = 11,
    salvage = 12,
    submarine = 13,
    ghosts = 14,
    frightened = 15,
    headings = 16,
    fright = 20,
    sonar = 21,
    air = 22
};

class PlaneWriter {
public:
    PlaneWriter(Frame frame, float* out)
        : width_(frame.width), area_(std::ptrdiff_t{frame.width} * frame.height), out_(out) {
        fill(Plane::walls, 1);
        std::fill_n(out + area_, static_cast<int>(Plane::air) * area_, 0.F);
    }

    [[nodiscard]] float& at(Plane plane, Tile tile, Direction way = Direction::up) const {
        return out_[(static_cast<int>(plane) + index_of(way)) * area_ + (tile.y * width_ + tile.x)];
    }

    void fill(Plane plane, float value) const { std::fill_n(&at(plane, {}), area_, value); }

    void place(Plane plane, Tile tile, Direction heading) const {
        at(plane, tile) = at(Plane::headings, tile, heading) = 1;
    }

    void mark_tile(Maze const& maze, Tile tile, bool is_left) const {
        DirectionSet const exits = maze.exits(tile);
        at(Plane::walls, tile) = 0;
        for (Direction const way : all_directions)
            at(Plane::exits, tile, way) = static_cast<float>(exits.contains(way));
        switch (maze.map.cells[tile]) {
        case Cell::dot: at(Plane::pearls, tile) = static_cast<float>(is_left); break;
        case Cell::power_dot: at(Plane::flares, tile) = static_cast<float>(is_left); break;
        case Cell::key: at(Plane::keys, tile) = static_cast<float>(is_left); break;
        case Cell::sonar: at(Plane::buoys, tile) = static_cast<float>(is_left); break;
        case Cell::gate: at(Plane::gates, tile) = static_cast<float>(exits.empty()); break;
        case Cell::tunnel: at(Plane::kelp, tile) = 1; break;
        case Cell::whirlpool: at(Plane::whirlpools, tile) = 1; break;
        case Cell::second_whirlpool: at(Plane::whirlpools, tile) = 0.5F; break;
        default: break;
        }
    }

    /// The seat's own submarine or the one that it hunts is 1. Its mate or its own ghost is a half.
    void mark_seats(State const& state, int seat, Choice const& own) const {
        if (own.ghost) {
            at(Plane::submarine, own.tile) = 0.5F;
            place(Plane::submarine, state.life.player.tile(), state.life.player.heading);
            return;
        }
        if (state.has_mate()) {
            Player const& mate = state.life.submarine(seat == 1 ? 0 : 1);
            place(Plane::submarine, mate.tile(), mate.heading);
            at(Plane::submarine, mate.tile()) = 0.5F;
        }
        place(Plane::submarine, own.tile, own.heading);
    }

private:
    int width_;
    std::ptrdiff_t area_;
    float* out_;
};

} // namespace

std::vector<std::string> plane_names() {
    return {"walls",        "gates",         "kelp",   "whirlpools", "exit_up",    "exit_left",
            "exit_down",    "exit_right",    "pearls", "flares",     "keys",       "buoys",
            "salvage",      "submarine",     "ghosts", "frightened", "heading_up", "heading_left",
            "heading_down", "heading_right", "fright", "sonar",      "air"};
}

void write_planes(TurnGame const& game, int seat, Frame frame, float* out) {
    State const& state = game.state();
    Life const& life = state.life;
    Maze const& maze = game.level().lanes(state);
    if (maze.width() > frame.width || maze.height() > frame.height)
        throw UserError{"this level's maze is larger than the planes"};
    PlaneWriter const planes{frame, out};
    for (int number = 0; number < maze.walkable_count(); ++number)
        planes.mark_tile(maze, maze.walkable[number], state.dots.contains(number));
    planes.mark_seats(state, seat, game.viewpoint(seat));
    for (Ghost const& ghost : life.ghosts()) {
        if (ghost.mode == GhostMode::eaten) continue;
        Plane const plane = ghost.mode == GhostMode::frightened ? Plane::frightened : Plane::ghosts;
        planes.place(plane, ghost.tile(), ghost.heading);
        for (Tile const piece : BodyTiles{game.level(), ghost}) planes.at(plane, piece) = 1;
    }
    if (life.bonus > 0) planes.at(Plane::salvage, maze.bonus.first) = 1;
    for (auto const& [plane, left] : {std::pair{Plane::fright, life.fright},
                                      {Plane::sonar, life.sonar},
                                      {Plane::air, life.air}}) {
        if (left > 0) planes.fill(plane, timer_share(left));
    }
}

} // namespace ghostreef
